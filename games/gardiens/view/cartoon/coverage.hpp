// How much of the land a lens needs, and how finely painted.
#pragma once

#include "engine/gfx/model/lens.hpp"
#include "games/gardiens/view/landscape/landscape.hpp"
#include "games/gardiens/view/style.hpp"

namespace recre::gardiens::cartoon {

// It changes in steps, so that resizing a window seldom rebuilds the land.
struct Coverage {
  glm::ivec2 min{};  // In cells, at the road's height.
  glm::ivec2 max{};
  int pixelsPerCell = 0;

  bool operator==(const Coverage&) const = default;

  [[nodiscard]] Area seen() const { return {min, max}; }
  // A terrace shows ground that lies farther south.
  [[nodiscard]] Area painted() const { return {min, max + glm::ivec2{0, 2}}; }
  // The part of `area` that is painted, in pixels from the level's origin.
  [[nodiscard]] gfx::Rect pixelsOf(const Area& area) const;
};

Coverage coverageOf(const gfx::Lens& lens, Quality quality);

}  // namespace recre::gardiens::cartoon
