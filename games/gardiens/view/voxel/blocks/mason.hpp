// Turns blocks into the faces that a camera in the south can see.
#pragma once

#include <span>

#include "games/gardiens/view/voxel/blocks/grid.hpp"

namespace recre::gardiens::voxel {

// One geometry for each material.
struct Faces {
  gfx::Geometry solid;
  gfx::Geometry leaves;
  gfx::Geometry water;
  int blocks = 0;  // How many they stand for, seen or not.
};

// Every variant of every recipe, in the order of the layers that a mason's vertices name.
std::vector<Image> paintLayers(const Recipes& recipes);

class Mason {
 public:
  // Both must outlive it.
  Mason(const Recipes& recipes, Faces& faces);

  // Blocks in the grid's rim only hide and shade their neighbours.
  void addLand(const Grid& grid);
  void addBuilding(const Grid& grid);
  // A box of `Stuff::Blades` is only its south side.
  void add(const Box& box);

 private:
  struct Facing;
  using Quad = std::array<gfx::Vertex, 4>;

  static std::span<const Facing> facings();
  void addBlocks(const Grid& grid, glm::ivec3 rim, bool isLand);
  void addFace(const Grid& grid, glm::ivec3 place, const Facing& facing, bool castsShadow);
  void dress(Quad& quad, Block block, bool isTop, uint32_t hash) const;
  [[nodiscard]] gfx::Geometry& geometryOf(Stuff stuff) const;

  const Recipes& recipes_;
  Faces& faces_;
  std::array<int, stuffNames.size()> firstLayers_{};
};

}  // namespace recre::gardiens::voxel
