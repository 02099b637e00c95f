// A match at one screen. It alone holds the secrets: the show and the page get what its viewer may know.
#pragma once

#include <array>
#include <optional>
#include <vector>

#include "games/duel/bots/bots.hpp"
#include "games/duel/formats/lesson_format.hpp"
#include "games/duel/rules/match.hpp"
#include "games/duel/view/marks/highlights.hpp"
#include "games/duel/view/show/show.hpp"
#include "games/duel/web/module/targeting.hpp"

namespace recre::duel {

inline constexpr Side computerSide = Side::Myrtille;

// What the page has to show or do. `Phase` of types.ts describes each.
enum class Scene : uint8_t { Draft, Curtain, Play, Watch, Think, RoundOver, MatchOver };
inline constexpr std::array<std::string_view, 7> sceneIds = {"draft", "curtain",    "play",      "watch",
                                                             "think", "round-over", "match-over"};

class Session {
 public:
  // `bot` plays `computerSide`; without one, two people share the screen. The show must outlive the session.
  Session(Match match, std::optional<Bot> bot, Show& show);

  [[nodiscard]] const Match& match() const { return match_; }
  [[nodiscard]] std::optional<Bot> bot() const { return bot_; }
  [[nodiscard]] Scene scene() const;
  [[nodiscard]] bool isComputerToDecide() const;
  // The viewer's. Empty during the draft and behind the curtain.
  [[nodiscard]] const std::optional<Observation>& observation() const { return observation_; }
  // The viewer's round as it was when the show last caught up with it: it gives no ending away.
  [[nodiscard]] const Round& told() const {
    return unshown_ > 0 || !observation_ ? told_ : observation_->known;
  }
  // Empty also when the viewer has no piece left.
  [[nodiscard]] const std::optional<Intent>& intent() const { return intent_; }
  // Whose end of the board the camera is at.
  [[nodiscard]] Side facing() const;
  // This round's events that the viewer has been shown.
  [[nodiscard]] Events log() const;
  [[nodiscard]] Highlights highlights() const;
  [[nodiscard]] bool canTakeBack() const;

  // To be called when the show has advanced. Once it has shown the end of a turn, the curtain falls.
  std::vector<Cue> follow();
  void liftCurtain();

  // A person's moves, and the computer's.
  Objection play(const Move& move);
  Objection obey(const Move& move);
  Objection takeBack();

  Objection activate(PieceId piece);
  void activateNext();
  // A tool that is in hand is put down. While discards are awaited, another card is one of them.
  Objection take(Tool tool, size_t slot);
  Objection choose(Cell cell);
  Objection setThreshold(int threshold);
  bool stepBack();
  void putDown();
  void forgetReach() { reach_.clear(); }

  std::vector<LessonLine> script;  // Of a guided duel, which allows no other decision.
  std::optional<Cell> pointed;
  bool isPointedByKeys = false;

 private:
  // The card that a guided duel asks for next, if it is one.
  [[nodiscard]] const Play* scriptedPlay() const;
  Objection carryOut(const Move& move);
  Objection playIfWhole();
  Objection toggleDiscard(size_t slot);
  void recallRound();
  // Starts the show afresh, for `viewer` or for nobody.
  void seat(std::optional<Side> viewer);
  void observeAs(Side viewer);

  Match match_;
  std::optional<Bot> bot_;
  Show* show_;
  Events events_;                   // Of this round, secrets included.
  std::vector<size_t> moveStarts_;  // Where each move's events begin.
  size_t unshown_ = 0;
  std::optional<Observation> observation_;
  Round told_;
  std::optional<Intent> intent_;
  std::vector<Cell> reach_;  // Of a card that has just been refused for want of a target.
  std::array<std::optional<PieceId>, 2> lastActive_;  // By side.
};

}  // namespace recre::duel
