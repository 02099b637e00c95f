// The voxel land's textures and materials.
#pragma once

#include "games/gardiens/view/solid/land.hpp"
#include "games/gardiens/view/voxel/blocks/recipes.hpp"

namespace recre::gardiens::voxel {

struct Materials {
  explicit Materials(const Recipes& recipes);
  Materials(const Materials&) = delete;
  Materials& operator=(const Materials&) = delete;

  void repaint(const Recipes& recipes);

  gfx::Texture tiles;
  gfx::Texture ripples;
  gfx::Material solid;
  gfx::Material leaves;
  gfx::Material water;  // Its colours are the uniforms `shallows` and `depths`.
  gfx::Material plain;
  gfx::Material sky;
};

}  // namespace recre::gardiens::voxel
