// Something that stands on the ground, in the world's coordinates.
#pragma once

#include <vector>

#include "engine/gfx/scene/setting.hpp"
#include "games/gardiens/view/voxel/blocks/grid.hpp"

namespace recre::gardiens::voxel {

// A prop's place is that of its front. A building's middle is this many cells north of it.
inline constexpr double setBack = 0.6;

// What moves or shines on a model.
struct Fixtures {
  std::vector<glm::vec3> flags;  // The top of each pole.
  std::vector<glm::vec3> smokes;
  std::vector<glm::vec3> sprays;
  std::vector<glm::vec3> sails;  // The hub of each windmill.
  std::vector<glm::vec3> rifts;  // They shed sparks.
  std::vector<gfx::Lamp> lamps;
};

struct Model {
  std::vector<Grid> growths;    // On the land's own grid, which they merge with.
  std::vector<Grid> buildings;  // On grids of their own.
  std::vector<Box> boxes;
  Fixtures fixtures;

  void add(Model part);

  // `base` is the middle of its underside.
  Box& addBox(glm::vec3 base, glm::vec3 size, Block block);

  // Of grass or of wheat.
  Box& addBlade(glm::vec3 foot, float length, Color tint);

  // Its block (0, 0, 0) stands on the column under `foot`.
  Grid& addGrowth(glm::vec3 foot, int radius, int height);

  // Of half blocks. The one at (0, 0, 0) is centred on `foot`.
  Grid& addBuilding(glm::vec3 foot, int radius, int height);
};

// The middle of the top of the column under `foot`.
glm::vec3 onColumn(glm::vec3 foot);

// The middle of the top of a grid's block.
inline glm::vec3 topOf(const Grid& grid, glm::ivec3 place) {
  return grid.centreOf(place) + glm::vec3{0, grid.side() / 2, 0};
}

}  // namespace recre::gardiens::voxel
