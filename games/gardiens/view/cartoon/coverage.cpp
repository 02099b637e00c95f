#include "games/gardiens/view/cartoon/coverage.hpp"

#include <algorithm>
#include <cmath>

#include <glm/common.hpp>

#include "games/gardiens/view/cartoon/paint/tile.hpp"

namespace recre::gardiens::cartoon {

gfx::Rect Coverage::pixelsOf(const Area& area) const {
  const glm::ivec2 first{glm::floor(glm::max(area.min, painted().min) * static_cast<double>(pixelsPerCell))};
  const glm::ivec2 end{glm::ceil(glm::min(area.max, painted().max) * static_cast<double>(pixelsPerCell))};
  return {first.x, first.y, end.x - first.x, end.y - first.y};
}

Coverage coverageOf(const gfx::Lens& lens, Quality quality) {
  constexpr float step = 2;
  constexpr float shake = 0.4;
  // Beyond this, a window is a sliver whose scenery would take too long to build.
  constexpr float farthest = 90;
  const glm::vec3 topLeft = gfx::atHeight(lens.rayThrough({0, 0}), 0);
  const glm::vec3 bottomRight = gfx::atHeight(lens.rayThrough(lens.picture()), 0);
  const glm::vec2 middle = glm::vec2{topLeft.x + bottomRight.x, topLeft.z + bottomRight.z} / 2.0F;
  const glm::vec2 half = glm::min(glm::vec2{bottomRight.x, bottomRight.z} - middle + shake, farthest);
  Coverage coverage{glm::floor((middle - half) / step) * step, glm::ceil((middle + half) / step) * step};

  // About a texel for each pixel of the foreshortened ground, as far as the canvas's size allows.
  const float mostPixels = quality == Quality::Full ? 2080 * 1520 : 1280 * 1024;
  const glm::vec2 cells = coverage.painted().max - coverage.painted().min;
  const float wanted = 0.85F * lens.pixelsPerUnitAt(topLeft);
  const float affordable =
      std::min(std::sqrt(mostPixels / (cells.x * cells.y)), 4096 / std::max(cells.x, cells.y));
  const float pixels =
      std::clamp<float>(std::min(wanted + 2, affordable), Tile::blocksPerCell, Tile::mostPixelsPerCell);
  coverage.pixelsPerCell = static_cast<int>(pixels) / Tile::blocksPerCell * Tile::blocksPerCell;
  return coverage;
}

}  // namespace recre::gardiens::cartoon
