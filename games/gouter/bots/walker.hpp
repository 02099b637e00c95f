// Follows a route with a player's keys, and notices when that goes wrong.
#pragma once

#include <vector>

#include "games/gouter/bots/route_finder.hpp"
#include "games/gouter/bots/situation.hpp"

namespace recre::gouter::bots {

class Walker {
 public:
  // Ignored in the middle of a leap.
  void follow(Route route);
  void forget();

  void steer(const Situation& now, Intent& intent);

  // Has the next routes keep away from where this one was leading, or from its dead end.
  void giveUp(const Situation& now);

  [[nodiscard]] bool isLeaping() const { return leapSteps_ > 0; }
  [[nodiscard]] bool hasWayLeft() const { return next_ < route_.waypoints.size(); }
  // At the end of a route that falls short.
  [[nodiscard]] bool isAtDeadEnd(const Situation& now) const;
  [[nodiscard]] const Route& route() const { return route_; }
  [[nodiscard]] int cellsToDig() const;                   // In a row, from here.
  [[nodiscard]] Vec2 digAim(const Situation& now) const;  // While there are some.
  [[nodiscard]] std::vector<Vec2> snags(uint32_t step) const;

 private:
  struct Snag {
    Vec2 place{};
    uint32_t untilStep = 0;
  };

  void passWaypoints(const Situation& now);
  void walk(const Situation& now, Intent& intent);
  void dig(const Situation& now, Intent& intent) const;
  void takeOff(const Situation& now, Intent& intent);
  void leap(const Situation& now, Intent& intent);
  void land(const Situation& now);

  Route route_;
  size_t next_ = 0;
  bool isFresh_ = false;
  int leapSteps_ = 0;
  bool hasLeftGround_ = false;
  int blockedSteps_ = 0;
  int hopSteps_ = 0;
  std::vector<Snag> snags_;
};

}  // namespace recre::gouter::bots
