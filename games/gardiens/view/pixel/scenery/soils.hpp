// The recipes of pixel/textures.json.
#pragma once

#include <array>

#include "games/gardiens/view/textures/recipe.hpp"

namespace recre::gardiens::pixel {

// What the pixel style's ground is made of.
enum class Soil : uint8_t {
  SunnyGrass,
  Grass,
  LushGrass,
  Undergrowth,
  Road,
  Earth,
  Sand,
  Paving,
  Planks,
  Rock
};
inline constexpr std::array<std::string_view, 10> soilNames = {
    "herbeClaire", "herbe", "herbeSombre", "sousBois", "chemin",
    "terre",       "sable", "dalles",      "planches", "roche"};

struct Recipes {
  std::array<Recipe, soilNames.size()> bySoil;
};

Loaded<Recipes> loadRecipes(const DataFile& file);

}  // namespace recre::gardiens::pixel
