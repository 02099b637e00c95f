// Turns events into time: it gives each its staging, its acts and its cues, and knows when the next may
// begin. `Show` is its public face.
#pragma once

#include <deque>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "games/duel/rules/cue.hpp"
#include "games/duel/view/show/actors.hpp"
#include "games/duel/view/show/effects.hpp"
#include "games/duel/view/show/show.hpp"

namespace recre::duel::theatre {

class Director {
 public:
  Director(Stagings stagings, std::vector<std::string> cardIds, uint32_t seed);

  void setLook(const Look& look) { look_ = look; }
  void reset(const Tableau& tableau);
  void play(const Events& events);
  void advance(double seconds);
  void hurry();
  void skip();

  [[nodiscard]] bool isBusy() const { return !waiting_.empty() || !agenda_.empty(); }
  [[nodiscard]] const Tableau& shown() const { return shown_; }
  [[nodiscard]] double now() const { return now_; }
  [[nodiscard]] const Actors& actors() const { return actors_; }
  [[nodiscard]] const Effects& effects() const { return effects_; }
  std::vector<Cue> takeCues();

 private:
  struct Due {
    double when = 0;
    Cue cue;
  };

  struct Waiting {
    Event event;
    bool isFirst = false;  // Of those that were given together.
  };

  // Where a staging plays. Without targets, it is on `from`.
  struct Where {
    Cell from;
    std::vector<Cell> targets;
    std::vector<Cell> area;
    std::optional<PieceId> piece;  // At `from`, when the tableau does not say so.
  };

  // director.cpp: the clock and the queue.
  void catchUp();
  [[nodiscard]] bool mayBegin(const Waiting& next) const;
  // The event that follows from the one being staged, if it is of that kind.
  template <typename Kind>
  [[nodiscard]] const Kind* upcoming() const {
    return waiting_.empty() || waiting_.front().isFirst ? nullptr
                                                        : std::get_if<Kind>(&waiting_.front().event);
  }
  void cue(Moment moment, const Event& event, Cell at, double when, double seconds = 0);
  void give(Cue cue);

  // director_events.cpp: what each event looks like.
  void begin(const Event& event);
  void stage(const Moved& moved);
  void stage(const Cast& cast);
  void stage(const Struck& struck);
  void stage(const TalentStirred& stirred);
  void stage(const DisarmTried& tried);
  void stage(const Hurt& hurt);
  void stage(const Healed& healed);
  void stage(const StatusChanged& changed);
  void stage(const Transformed& transformed);
  void stage(const Summoned& summoned);
  void stage(const Fell& fell);
  void stage(const TileChanged& changed);
  void stage(const DieRolled& rolled);
  void stage(const TrapRemoved& removed);
  void stage(const RoundEnded& ended);
  void stage(const TurnBegan& began);
  void stagePlainly(const Event& event, std::string_view name, const Where& where,
                    std::string_view fallback = {});
  void stageAsSpell(const Event& event, const Performance& performance, Cell at, double start);
  void stageTrip(const Moved& trip, const Events& steps);

  [[nodiscard]] bool isAboutToBeStopped(const Cast& cast) const;
  [[nodiscard]] const CardStaging* stagingOf(std::optional<CardId> card) const;
  Performance performanceOf(const Staging& staging, const Where& where);
  Performance performanceOf(std::string_view name, const Where& where, std::string_view fallback = {});
  [[nodiscard]] Cell cellOf(PieceId piece) const;
  [[nodiscard]] Cell cellOf(const Event& event) const;

  Stagings stagings_;
  std::vector<std::string> cardIds_;
  Random random_;
  Look look_;
  Tableau shown_;
  Actors actors_;
  Effects effects_;

  std::map<PieceId, Cell> fallen_;

  std::deque<Waiting> waiting_;
  std::deque<Due> agenda_;  // The cues of what is playing, in order.
  std::vector<Cue> cues_;
  double now_ = 0;
  double pace_ = 1;
  double freeAt_ = 0;                   // When what follows from the last event may begin,
  double settledAt_ = 0;                // and when a new action may.
  const CardStaging* cause_ = nullptr;  // The spell whose effects are being shown.
  Side side_{};                         // Whose they are.
};

}  // namespace recre::duel::theatre
