// Turns blocks into textured triangles.
#pragma once

#include "games/gardiens/view/voxel/blocks/strips.hpp"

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

  void add(const Grid& grid, const Cut& cut);
  // A box of `Stuff::Blades` is only its south side.
  void add(const Box& box);

 private:
  using Quad = std::array<gfx::Vertex, 4>;

  void addStrip(const Grid& grid, const Strip& strip);
  void dress(Quad& quad, Block block, bool isTop, uint32_t hash) const;
  [[nodiscard]] gfx::Geometry& geometryOf(Stuff stuff) const;

  const Recipes& recipes_;
  Faces& faces_;
  std::array<int, stuffNames.size()> firstLayers_{};
};

}  // namespace recre::gardiens::voxel
