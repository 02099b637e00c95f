#include "games/gardiens/view/style.hpp"

#include "games/gardiens/view/cartoon/cartoon.hpp"
#include "games/gardiens/view/pixel/pixel_style.hpp"
#include "games/gardiens/view/solid/solid_style.hpp"
#include "games/gardiens/view/voxel/voxel.hpp"

namespace recre::gardiens {

std::unique_ptr<Style> makeStyle(Era era, std::shared_ptr<const Art> art, std::shared_ptr<const Setup> setup,
                                 Quality quality) {
  if (era == Era::Pixel) return pixel::makePixelStyle(std::move(art), std::move(setup));
  const solid::Commission commission{era, quality, std::move(art), std::move(setup)};
  return solid::makeSolidStyle(
      commission, era == Era::Cartoon ? cartoon::makeLand(commission) : voxel::makeLand(commission));
}

}  // namespace recre::gardiens
