// The path as the eye wants it. The rules turn on the spot, and a monster's offset jumps there.
#pragma once

#include <vector>

#include "games/gardiens/rules/game.hpp"

namespace recre::gardiens {

class Route {
 public:
  explicit Route(const Setup& setup);

  // In cells, with corners rounded. `near` is a segment to start looking from.
  [[nodiscard]] Vec2 pointAt(double travelled, double offset, size_t near = 0) const;

  // One cell long. It turns little by little through a corner.
  [[nodiscard]] Vec2 headingAt(double travelled, size_t near = 0) const;

  // A walker going up or down keeps the side it last faced.
  [[nodiscard]] bool facesLeft(double travelled, size_t near = 0) const;

  // A guardian at rest watches the place where monsters come into its range.
  [[nodiscard]] Vec2 watchedFrom(PedestalId pedestal) const { return watched_[indexOf(pedestal)]; }

  // How far along the path its nearest point to `point` is.
  [[nodiscard]] double travelledAt(Vec2 point) const;

 private:
  const Path& path_;
  std::vector<bool> facesLeft_;  // By segment.
  std::vector<Vec2> watched_;
};

}  // namespace recre::gardiens
