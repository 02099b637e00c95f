// What a texture looks like over a large ground.
#pragma once

#include <optional>

#include "games/gardiens/view/textures/recipe.hpp"

namespace recre::gardiens {

struct Grain {
  static constexpr double mostSeams = 1.05;
  static constexpr double leastClumping = 0.15;

  // How alike neighbouring pixels are in luma: 0 is static, 1 a flat colour.
  double clumping = 1;
  double contrast = 0;  // The standard deviation of its luma.
  double meanLuma = 0;
  int colors = 0;
  // For tiles. The mean step in luma across their edges, over that inside them: above 1, a grid shows.
  std::optional<double> seams;
  std::optional<int> aspects;  // Variants, turns and mirrors.
};

// Transparent pixels are left out.
Grain grainOf(const Image& picture);

// Over a ground of 16 × 16 tiles.
Grain grainOf(const Recipe& recipe);

}  // namespace recre::gardiens
