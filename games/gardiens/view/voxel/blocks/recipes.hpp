// What blocks are made of, and the recipes of voxel/textures.json.
#pragma once

#include <array>

#include "games/gardiens/view/textures/recipe.hpp"

namespace recre::gardiens::voxel {

enum class Stuff : uint8_t {
  // Grounds, seen from above.
  Grass,
  Road,
  Earth,
  Sand,
  Snow,
  Rock,
  MossyRock,
  // In the order of `Foliage`, then the pines'.
  GreenLeaves,
  FreshLeaves,
  DeepLeaves,
  GoldLeaves,
  RussetLeaves,
  Blossom,
  Needles,

  Blades,
  GrassSide,
  Paving,
  Slab,
  Water,
  Bark,
  BirchBark,
  Planks,
  Bricks,
  Tiles,
  Thatch,
  Plaster,
  Cloth,
  Obsidian,
  Lamp,
  Crystal,
  Rift,
  // These two have no texture.
  Air,
  Unseen,  // Hides its neighbours' faces, and shows none of its own.
};

inline constexpr std::array<std::string_view, static_cast<size_t>(Stuff::Air)> stuffNames = {
    "herbe",
    "chemin",
    "terre",
    "sable",
    "neige",
    "pierre",
    "mousse",
    "feuilles",
    "feuillesTendres",
    "feuillesSombres",
    "feuillesDorees",
    "feuillesRousses",
    "feuillesFleuries",
    "aiguilles",
    "brins",
    "herbeCote",
    "paves",
    "socle",
    "eau",
    "tronc",
    "bouleau",
    "planches",
    "briques",
    "toit",
    "chaume",
    "torchis",
    "grain",
    "obsidienne",
    "lanterne",
    "cristal",
    "portail"};

constexpr bool isGround(Stuff stuff) { return stuff <= Stuff::MossyRock; }
constexpr bool isLeaves(Stuff stuff) { return stuff >= Stuff::GreenLeaves && stuff <= Stuff::Needles; }

struct Recipes {
  std::array<Recipe, stuffNames.size()> byStuff;

  [[nodiscard]] const Recipe& of(Stuff stuff) const { return byStuff[static_cast<size_t>(stuff)]; }
};

}  // namespace recre::gardiens::voxel
