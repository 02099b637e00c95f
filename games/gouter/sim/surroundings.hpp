// How a ball meets the cake and the falling blocks, pixel by pixel. Nothing is approximated, so there is no
// seam to snag on and no wall too thin to stop it.
#pragma once

#include <optional>
#include <vector>

#include "games/gouter/sim/arena.hpp"

namespace recre::gouter {

struct Travel {
  Vec2 end{};
  std::optional<Grain> obstacle;  // What cut it short.
};

class Surroundings {
 public:
  // Its answers hold for a ball that stays within `range` of `centre`, until the cake changes.
  Surroundings(const Arena& arena, Vec2 centre, double radius, double range);

  [[nodiscard]] bool fits(Vec2 centre) const;
  // The deepest of those that the ball overlaps.
  [[nodiscard]] std::optional<Grain> intruder(Vec2 centre) const;
  // Away from the surface that the ball touches, smoothed over the steps of its pixels.
  [[nodiscard]] Vec2 normalAt(Vec2 centre) const;

  // In a straight line. `heading` has a length of 1.
  [[nodiscard]] Travel sweep(Vec2 from, Vec2 heading, double length) const;
  // Like a sweep, but it swerves round what it meets, by up to `swerve` pixels for each one forward.
  [[nodiscard]] Travel glide(Vec2 from, Vec2 heading, double length, double swerve) const;
  // Out of a shallow overlap.
  [[nodiscard]] std::optional<Vec2> pushedOut(Vec2 centre) const;
  // The nearest place within `range` where the ball fits, without going through a wall.
  [[nodiscard]] std::optional<Vec2> roomNear(Vec2 centre, double range) const;

 private:
  void gatherCake(Area area);
  void gatherBlocks(Vec2 centre, double reach);
  [[nodiscard]] std::optional<Grain> cover(Vec2 place) const;
  [[nodiscard]] std::optional<double> clearance(Vec2 centre, Vec2 side, double most) const;
  [[nodiscard]] std::optional<Vec2> sidestep(Vec2 centre, Vec2 side, double most) const;

  const Arena& arena_;
  double reach_;  // From the ball's centre to that of a pixel it touches.
  std::vector<Grain> grains_;
};

// Whether the straight line between two places crosses no cake.
bool isInSight(const Terrain& terrain, Vec2 from, Vec2 to);

}  // namespace recre::gouter
