// A 16 × 16 texture as a recipe: layers painted one over another (docs/gardiens/art.md).
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "engine/core/field.hpp"
#include "engine/core/image.hpp"

namespace recre::gardiens {

inline constexpr int tileSide = 16;

// Each kind of layer reads only some of the settings, and has its own defaults (layer_kinds.cpp).
struct RecipeLayer {
  size_t kind = 0;          // A place in `layerKinds()`.
  std::vector<Color> ramp;  // From dark to light.
  double share = 0;
  double size = 0;
  double threshold = 0;
  double upward = 0;
  double count = 0;
  double length = 0;
  double width = 0;
  double height = 0;
  double strength = 0;
};

struct Recipe {
  uint32_t seed = 0;
  std::vector<RecipeLayer> layers;
  int variants = 1;
  bool turns = false;
  bool mirrors = false;
};

void describeRecipe(Field recipe, Recipe& out, std::string_view name, int mostVariants = 16);

// Each layer has its own chance, so tuning one leaves the others where they were.
Image paintTile(const Recipe& recipe, int variant);

// A recipe laid over an endless ground. A tile's variant, turn and mirror come from its place.
class Tiling {
 public:
  explicit Tiling(const Recipe& recipe);

  [[nodiscard]] const Image& tileAt(int column, int row) const;
  [[nodiscard]] Color at(int x, int y) const;
  // A square of `tiles` a side, from the origin.
  [[nodiscard]] Image ground(int tiles) const;

 private:
  uint32_t seed_;
  std::vector<Image> aspects_;
};

}  // namespace recre::gardiens
