// A match: the draft, then up to three rounds. It is its content, its settings and its moves, and nothing
// else.
#pragma once

#include <memory>
#include <optional>
#include <variant>
#include <vector>

#include "games/duel/rules/decisions.hpp"
#include "games/duel/rules/observation.hpp"
#include "games/duel/rules/opening.hpp"

namespace recre::duel {

inline constexpr int roundsToWin = 2;
inline constexpr int maxRounds = 3;

struct Settings {
  int sorcerers = 4;                  // A side: 1 to `maxTeam`.
  int boardSize = 8;                  // `minBoardSize` to `maxBoardSize`.
  bool isQuickStart = false;          // The seed deals the teams, and there is no draft.
  Side firstToPick = Side::Myrtille;  // The other side starts the first round.
  uint32_t seed = 0;

  bool operator==(const Settings&) const = default;
};

std::optional<Refusal> check(const Content& content, const Settings& settings);

struct Recruit {
  Figure sorcerer{};

  bool operator==(const Recruit&) const = default;
};

struct NextRound {
  bool operator==(const NextRound&) const = default;
};

using Move = std::variant<Recruit, Decision, NextRound>;

enum class Phase : uint8_t { Draft, Round, BetweenRounds, Over };
inline constexpr std::array<std::string_view, 4> phaseIds = {"draft", "round", "between-rounds", "over"};

class Match {
 public:
  // The settings must have passed `check`.
  Match(std::shared_ptr<const Content> content, const Settings& settings);
  // A single round from a position, as for a lesson. It cannot be recorded.
  Match(std::shared_ptr<const Content> content, const Opening& opening);

  [[nodiscard]] const Content& content() const { return *content_; }
  [[nodiscard]] const Settings& settings() const { return settings_; }
  [[nodiscard]] const std::vector<Move>& moves() const { return moves_; }
  [[nodiscard]] const Teams& teams() const { return teams_; }
  [[nodiscard]] Phase phase() const;
  // To recruit, or to decide.
  [[nodiscard]] Side toPlay() const;
  // Those of the grimoire that nobody has recruited.
  [[nodiscard]] std::vector<Figure> recruitable() const;

  // From 1; 0 during the draft.
  [[nodiscard]] int roundNumber() const { return roundNumber_; }
  [[nodiscard]] const std::vector<Outcome>& outcomes() const { return outcomes_; }
  [[nodiscard]] int roundsWonBy(Side side) const;
  // Empty until the match is over, and then for a draw.
  [[nodiscard]] std::optional<Side> winner() const;

  // Of the round being played, or of the last one. Not during the draft.
  [[nodiscard]] Observation observe(Side side) const;

  [[nodiscard]] std::optional<Refusal> check(const Move& move) const;
  // Appends the events, secrets included: pass them through `seenBy`. A move that starts a round gives
  // only its `TurnBegan`: show the new tableau first.
  [[nodiscard]] std::optional<Refusal> play(const Move& move, Events& events);

  // The last move can be undone if it is a walk that revealed nothing; and then the one before, likewise.
  [[nodiscard]] std::optional<Refusal> checkTakeBack() const;
  [[nodiscard]] std::optional<Refusal> takeBack();

  [[nodiscard]] std::string hash() const;

 private:
  [[nodiscard]] std::optional<Refusal> checkRecruit(Figure sorcerer) const;
  void playDecision(const Decision& decision, Events& events);
  void startNextRound(Events& events);

  std::shared_ptr<const Content> content_;
  Settings settings_;
  Teams teams_;
  std::vector<Move> moves_;
  std::vector<Outcome> outcomes_;
  int roundNumber_ = 0;
  int roundLimit_ = maxRounds;
  Round round_;
  std::vector<Round> beforeWalks_;  // Those that can be taken back, oldest first.
};

}  // namespace recre::duel
