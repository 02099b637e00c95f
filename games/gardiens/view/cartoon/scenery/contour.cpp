#include "games/gardiens/view/cartoon/scenery/contour.hpp"

#include <array>
#include <optional>

#include <glm/geometric.hpp>

namespace recre::gardiens::cartoon {
namespace {

// Anticlockwise from above, where y goes south.
std::array<glm::ivec2, 4> cornersOf(glm::ivec2 min, glm::ivec2 max) {
  return {min, {min.x, max.y}, max, {max.x, min.y}};
}

void cutSquare(const Grid& grid, float level, const std::array<glm::ivec2, 4>& corners, Contour& contour) {
  std::array<glm::vec2, 8> points{};
  std::array<bool, 8> leaves{};
  size_t count = 0;
  for (size_t corner = 0; corner < corners.size(); ++corner) {
    glm::ivec2 high = corners[corner];
    glm::ivec2 low = corners[(corner + 1) % corners.size()];
    const bool isInside = grid.atNode(high) > level;
    if (isInside) points[count++] = Grid::placeOf(high);
    if (isInside == (grid.atNode(low) > level)) continue;
    // Measured from the same end by both squares that share this side.
    if (!isInside) std::swap(high, low);
    const double share = (grid.atNode(high) - level) / (grid.atNode(high) - grid.atNode(low));
    leaves[count] = isInside;
    points[count++] = lerp(Grid::placeOf(high), Grid::placeOf(low), share);
  }
  for (size_t point = 0; point < count; ++point) {
    if (leaves[point]) contour.edges.push_back({points[point], points[(point + 1) % count]});
    if (point >= 2)
      contour.triangles.insert(contour.triangles.end(), {points[0], points[point - 1], points[point]});
  }
}

}  // namespace

Contour contourOf(const Grid& grid, float level, int stride) {
  Contour contour;
  for (int row = grid.first().y; row < grid.last().y; row += stride) {
    // Whole squares side by side make one rectangle.
    int runStart = grid.first().x;
    const auto endRunAt = [&](int column) {
      if (column > runStart)
        cutSquare(grid, level, cornersOf({runStart, row}, {column, row + stride}), contour);
      runStart = column + stride;
    };
    int column = grid.first().x;
    for (; column < grid.last().x; column += stride) {
      const auto corners = cornersOf({column, row}, {column + stride, row + stride});
      const auto inside = std::count_if(corners.begin(), corners.end(),
                                        [&](glm::ivec2 node) { return grid.atNode(node) > level; });
      if (inside == 4) continue;
      endRunAt(column);
      if (inside > 0) cutSquare(grid, level, corners, contour);
    }
    endRunAt(column);
  }
  return contour;
}

glm::vec2 downhillAt(const Grid& grid, glm::vec2 place) {
  constexpr glm::vec2 east{0.2, 0};
  constexpr glm::vec2 south{0, 0.2};
  const glm::vec2 slope{grid.at(place - east) - grid.at(place + east),
                        grid.at(place - south) - grid.at(place + south)};
  return slope / std::max(glm::length(slope), 1e-6F);
}

}  // namespace recre::gardiens::cartoon
