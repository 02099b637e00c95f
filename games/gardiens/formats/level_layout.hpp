// The room that things take on a level's map, for the advice and for the editor.
#pragma once

#include <optional>
#include <span>

#include "engine/core/vec2.hpp"

namespace recre::gardiens {

// In cells, as the styles draw them.
inline constexpr double pathHalfWidth = 0.5;
inline constexpr double pedestalRadius = 0.45;
inline constexpr double castleRadius = 1.4;

// The centre of a castle whose gate ends `path`, to a hundredth of a cell. A path with no heading
// yet is taken to go right.
inline std::optional<Vec2> castleAtEndOf(std::span<const Vec2> path) {
  if (path.empty()) return std::nullopt;
  const Vec2 gate = path.back();
  Vec2 heading(1, 0);
  for (const Vec2 point : path) {
    if (point != gate) heading = (gate - point) / distance(point, gate);
  }
  const Vec2 centre = gate + heading * castleRadius;
  return Vec2(std::round(centre.x * 100) / 100, std::round(centre.y * 100) / 100);
}

}  // namespace recre::gardiens
