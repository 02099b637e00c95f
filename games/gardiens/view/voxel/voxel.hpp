// The voxel style's own part: its land, and the recipes of its textures (docs/gardiens/voxel.md).
#pragma once

#include "games/gardiens/view/solid/land.hpp"

namespace recre::gardiens::voxel {

struct Recipes;  // blocks/recipes.hpp

Loaded<std::shared_ptr<const Recipes>> loadRecipes(const DataFile& file);

std::unique_ptr<solid::Land> makeLand(const solid::Commission& commission);

}  // namespace recre::gardiens::voxel
