// The named lists of colours of a recipe, which its layers choose from.
#pragma once

#include <string>
#include <vector>

#include "engine/core/field.hpp"

namespace recre::gardiens {

struct Ramps {
  std::vector<std::string> names;
  std::vector<std::vector<Color>> colors;

  // Reads a ramp's name. Without any ramp, the recipe is already in error and this adds none.
  void choose(Field name, std::vector<Color>& out) const;
};

Ramps describeRamps(Field field);

}  // namespace recre::gardiens
