// The kinds of layer that a recipe can use: their names, their settings and how they paint.
#pragma once

#include <string_view>
#include <vector>

#include "games/gardiens/view/textures/recipe.hpp"

namespace recre::gardiens {

struct LayerSeeds {
  uint32_t own = 0;     // This layer's, in this variant.
  uint32_t shared = 0;  // The same in every variant: it decides the tile's edges.
};

struct LayerSetting {
  std::string_view key;
  double RecipeLayer::*member;
  double fallback = 0;
  Range range;
};

struct LayerKind {
  std::string_view name;
  void (*paint)(Image& tile, const RecipeLayer& layer, LayerSeeds seeds);
  bool usesRamp = true;
  std::vector<LayerSetting> settings;
};

const std::vector<LayerKind>& layerKinds();

constexpr int wrapInTile(int place) { return (place % tileSide + tileSide) % tileSide; }

// Smooth noise in [0, 1), with features `size` pixels wide. Along its four edges it is the same in
// every variant and reads alike both ways, so any two tiles meet without a seam, however turned.
double tileNoise(double x, double y, double size, LayerSeeds seeds);

}  // namespace recre::gardiens
