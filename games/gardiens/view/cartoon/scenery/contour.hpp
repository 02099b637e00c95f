// Cuts a grid at a level, by marching squares.
#pragma once

#include "games/gardiens/view/cartoon/paint/grid.hpp"

namespace recre::gardiens::cartoon {

struct Contour {
  // With what is above the level on its left, as seen from above.
  struct Edge {
    glm::vec2 from{};
    glm::vec2 to{};
  };

  std::vector<glm::vec2> triangles;  // They cover all that is above the level, and face up.
  std::vector<Edge> edges;
};

// It reads one node in `stride`, along both axes.
Contour contourOf(const Grid& grid, float level, int stride);

// The way down its slope, one cell long.
glm::vec2 downhillAt(const Grid& grid, glm::vec2 place);

}  // namespace recre::gardiens::cartoon
