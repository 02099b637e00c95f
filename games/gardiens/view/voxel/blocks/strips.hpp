// The faces of a grid that a camera in the south can see, or that cast a shadow.
#pragma once

#include <vector>

#include "games/gardiens/view/voxel/blocks/grid.hpp"

namespace recre::gardiens::voxel {

struct Facing {
  glm::ivec3 out;
  glm::ivec3 right;
  glm::ivec3 up;
};

// Top, south, east, west and north. No camera is ever under a block.
inline const std::array<Facing, 5> facings = {{{{0, 1, 0}, {1, 0, 0}, {0, 0, -1}},
                                               {{0, 0, 1}, {1, 0, 0}, {0, 1, 0}},
                                               {{1, 0, 0}, {0, 0, -1}, {0, 1, 0}},
                                               {{-1, 0, 0}, {0, 0, 1}, {0, 1, 0}},
                                               {{0, 0, -1}, {-1, 0, 0}, {0, 1, 0}}}};

// Along a face's right and up, anticlockwise from its bottom left.
inline constexpr std::array<std::array<int, 2>, 4> cornerSigns = {{{-1, -1}, {1, -1}, {1, 1}, {-1, 1}}};

// Faces in a row that look alike, drawn as one.
struct Strip {
  const Facing* facing = nullptr;
  glm::ivec3 leftmost{};
  int length = 1;
  Block block;
  std::array<uint8_t, 4> occlusions{};
  bool castsShadow = true;
};

struct Cut {
  bool isLand = false;  // Then the blocks of the grid's rim only hide and shade their neighbours.
  bool castsShadows = true;
  int longestStrip = 1;
};

struct Strips {
  std::vector<Strip> list;
  int blocks = 0;  // How many they stand for, seen or not.
};

Strips stripsOf(const Grid& grid, const Cut& cut);

}  // namespace recre::gardiens::voxel
