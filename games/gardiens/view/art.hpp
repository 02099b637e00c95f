// All that styles read from the data folder. Only a workshop changes it: see `Style::reread`.
#pragma once

#include <memory>

#include "games/gardiens/view/look.hpp"
#include "games/gardiens/view/pixel/scenery/soils.hpp"
#include "games/gardiens/view/pixel/sky.hpp"
#include "games/gardiens/view/solid/sky.hpp"

namespace recre::gardiens {

namespace cartoon {
struct Recipes;
}
namespace voxel {
struct Recipes;
}

struct Art {
  Looks looks;
  Skies<pixel::Sky> pixelSkies;
  Skies<solid::Sky> cartoonSkies;
  Skies<solid::Sky> voxelSkies;
  pixel::Recipes pixelRecipes;
  std::shared_ptr<const cartoon::Recipes> cartoonRecipes;
  std::shared_ptr<const voxel::Recipes> voxelRecipes;
};

}  // namespace recre::gardiens
