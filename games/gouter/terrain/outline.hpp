// The edge of the cake as lines to collide with: marching squares, then Douglas-Peucker.
#pragma once

#include <vector>

#include "engine/core/vec2.hpp"
#include "games/gouter/terrain/terrain.hpp"

namespace recre::gouter {

// In pixels. With y down, the cake is on the right of whoever walks the points in order: a floor
// runs towards +x. No edge is shorter than half a pixel.
struct Outline {
  std::vector<Vec2> points;
  bool isLoop = false;
  // Points on the very edges by which an open line goes on in the next chunks, so that nothing snags
  // on a seam or slips through it.
  Vec2 before{};
  Vec2 after{};
};

// The lines of neighbouring chunks meet exactly. They depend on pixels up to `outlineReach` outside the
// chunk.
inline constexpr int outlineReach = 8;
std::vector<Outline> outlinesOf(const Terrain& terrain, int column, int row);

}  // namespace recre::gouter
