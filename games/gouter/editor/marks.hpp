// What the editor's tools leave on a cake. Unlike a game's edits, they overwrite anything, plate included.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include <glm/vec2.hpp>

#include "games/gouter/terrain/terrain.hpp"

namespace recre::gouter {

enum class MarkShape : uint8_t {
  Line,   // `radius` round the segment between the two points.
  Box,    // With the two points as corners.
  Oval,   // Inside that box.
  Flood,  // All that is joined to `to` and of its material.
};
inline constexpr std::array<std::string_view, 4> markShapeIds = {"line", "box", "oval", "flood"};

// A thinner line would hold together by its corners alone, and so fall apart.
inline constexpr int thinnestBrush = 2;
inline constexpr int thickestBrush = 120;

// It may reach outside the map, up to `maxEditReach`.
struct Mark {
  MarkShape shape = MarkShape::Line;
  glm::ivec2 from{};
  glm::ivec2 to{};
  int radius = thinnestBrush;
  MaterialId material = material::sponge;
  bool isMirrored = false;  // Made again on the other side of the map's middle.
  bool isInlaid = false;    // Leaves the void and the plate alone: for fillings.
};

void makeMark(Terrain& terrain, const Mark& mark);

}  // namespace recre::gouter
