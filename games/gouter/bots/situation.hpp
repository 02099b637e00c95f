// What a bot knows at one step, and what it means to do.
#pragma once

#include <optional>
#include <vector>

#include "games/gouter/bots/gait.hpp"
#include "games/gouter/bots/nav_grid.hpp"
#include "games/gouter/rules/snapshot.hpp"
#include "games/gouter/rules/tuning.hpp"

namespace recre::gouter::bots {

// It feels its own body at once. All the rest it saw a moment ago, and supposes to have gone straight on.
struct Situation {
  const Content& content;
  const Tuning& tuning;
  const BotTuning& skill;
  const Terrain& terrain;
  const NavGrid& grid;
  const Snapshot& scene;
  const Fighter& self;
  const Snapshot& seen;
  double lagSeconds = 0;

  std::vector<Fighter> rivals{};    // Those in play.
  std::optional<Fighter> holder{};  // The rival who has the cherry.
  std::optional<Vec2> looseCherry{};
  bool holdsCherry = false;
  bool isWarmUp = true;

  // Fills in the fields above from `seen`.
  void takeIn();

  [[nodiscard]] bool isGrounded() const { return self.ground != material::empty; }
  // Whether to hold Jump, for one full jump after another: the key must come up in between.
  [[nodiscard]] bool hops() const { return isGrounded() ? scene.step % 2 == 0 : self.velocity.y < 0; }
  [[nodiscard]] const Fighter* nearestRival() const;
  [[nodiscard]] Vec2 guess(Vec2 position, Vec2 velocity) const;

  [[nodiscard]] MaterialId materialAt(Vec2 place) const {
    return terrain.at(static_cast<int>(place.x), static_cast<int>(place.y));
  }
  [[nodiscard]] bool sees(Vec2 place) const;
  // Whether an attack towards `aim` would dig.
  [[nodiscard]] bool touchesCake(Vec2 aim) const;
  // Whether a fall from there would end above the custard.
  [[nodiscard]] bool isSafe(Vec2 place) const;
  // Likewise all along the level line from its own place to `x`.
  [[nodiscard]] bool isSafeUpTo(double x) const;
};

struct Intent {
  int side = 0;  // −1 is left, 1 right.
  bool jumps = false;
  bool crouches = false;    // So as not to bounce.
  std::optional<Vec2> aim;  // A direction, of any length.
  bool isAtRival = false;   // A moving target is harder to aim at than the cake.
  bool attacks = false;
  bool usesSpecial = false;
  bool keepsSpecial = false;  // Whatever the aim: for flying and swimming.
  bool throws = false;
};

inline int sideOf(double dx) { return dx < 0 ? -1 : 1; }

// The key that brings it to rest at `x`.
int sideTowards(const Situation& now, double x);

}  // namespace recre::gouter::bots
