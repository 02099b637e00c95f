// One bot: where it wants to be, and what it does on the way.
#pragma once

#include <optional>

#include "engine/core/random.hpp"
#include "games/gouter/bots/hands.hpp"
#include "games/gouter/bots/walker.hpp"

namespace recre::gouter::bots {

class Mind {
 public:
  Mind(const BotTuning& tuning, Random random);

  [[nodiscard]] int reactionSteps() const { return reactionSteps_; }

  Input play(const Situation& now);

  // The route that it would like next, if it is time for one.
  std::optional<Quest> ask(const Situation& now);
  void receive(Route route) { walker_.follow(std::move(route)); }

 private:
  // Where it has been for a while.
  struct Rut {
    Vec2 place{};
    int steps = 0;

    void follow(Vec2 position, double reach);
  };

  void chooseGoal(const Situation& now);
  void stroll(const Situation& now);
  bool takesBreather(const Situation& now);
  void move(const Situation& now, Intent& intent);
  bool closeIn(const Situation& now, Intent& intent) const;
  void besiege(const Situation& now, Intent& intent) const;
  void watchProgress(const Situation& now);
  void wriggle(const Situation& now, Intent& intent);
  void fight(const Situation& now, Intent& intent);
  // True once an urge has lasted long enough to be acted on.
  bool ripens(const Situation& now, int& steps, bool isFelt);

  Random random_;
  int reactionSteps_ = 0;
  Walker walker_;
  Hands hands_;

  Vec2 goal_{};
  bool isFleeing_ = false;
  int strollSteps_ = 0;    // Until the next stroll.
  int breatherSteps_ = 0;  // Left of the one under way.
  int effortSteps_ = 0;    // Until the next.
  int stepsSinceAsking_ = 0;

  Rut smallRut_;
  Rut wideRut_;
  int wriggleSteps_ = 0;
  Vec2 wriggleWay_{};
  Vec2 wrigglePlace_{};  // Where the last one began.

  Seat holder_ = nobody;  // A new one is a new decision.
  int attackUrge_ = 0;
  int specialUrge_ = 0;
  int candleUrge_ = 0;
};

}  // namespace recre::gouter::bots
