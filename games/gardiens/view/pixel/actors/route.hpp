// The path as the eye wants it. The rules turn on the spot, and a monster's offset jumps there.
#pragma once

#include <vector>

#include "games/gardiens/rules/game.hpp"

namespace recre::gardiens::pixel {

class Route {
 public:
  explicit Route(const Setup& setup);

  // In cells, with corners rounded. `near` is a segment to start looking from.
  [[nodiscard]] Vec2 pointAt(double travelled, double offset, size_t near = 0) const;

  // A walker going up or down keeps the side it last faced.
  [[nodiscard]] bool facesLeft(double travelled, size_t near = 0) const;

  // A guardian at rest watches the place where monsters come into its range.
  [[nodiscard]] bool watchesLeft(PedestalId pedestal) const { return watchesLeft_[indexOf(pedestal)]; }

 private:
  const Path& path_;
  std::vector<bool> facesLeft_;  // By segment.
  std::vector<bool> watchesLeft_;
};

}  // namespace recre::gardiens::pixel
