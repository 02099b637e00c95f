// The recipes of the painted ground: layers of brushwork, measured in cells (docs/gardiens/cartoon.md).
#pragma once

#include <array>
#include <vector>

#include "engine/core/field.hpp"

namespace recre::gardiens::cartoon {

// In the order they are painted. The level gives each its shape (survey.hpp).
enum class Ground {
  Grass,
  Undergrowth,
  Leaves,
  Petals,
  Bank,
  Earth,
  Road,
  Ruts,
  Paving,
  Courtyard,
  Lair,
  Shade
};
inline constexpr std::array<std::string_view, 12> groundNames = {"herbe", "sousBois", "feuilles", "petales",
                                                                 "berge", "terre",    "chemin",   "ornieres",
                                                                 "paves", "cour",     "repaire",  "ombrage"};

// Each brush reads only some of the settings, and has its own defaults (brushes.cpp).
struct BrushLayer {
  size_t brush = 0;         // A place in `brushes()`.
  std::vector<Color> ramp;  // Never empty.
  double reach = 0;         // It paints up to this far from the shape,
  double from = 0;          // and sows its marks from this far.
  double opacity = 1;
  double wobble = 0;
  double blur = 0;
  double size = 0;
  double thickness = 0;
  double threshold = 0;
  double count = 0;  // In a square cell.
  double share = 0;
};

struct Recipes {
  std::array<std::vector<BrushLayer>, groundNames.size()> layers;  // By `Ground`.
};

void describeRecipes(Field root, Recipes& out);

}  // namespace recre::gardiens::cartoon
