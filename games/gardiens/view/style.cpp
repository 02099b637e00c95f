#include "games/gardiens/view/style.hpp"

#include "games/gardiens/view/pixel/pixel_style.hpp"

namespace recre::gardiens {

Era drawnEra(Era /*era*/) { return Era::Pixel; }

std::unique_ptr<Style> makeStyle(Era /*era*/, std::shared_ptr<const Art> art,
                                 std::shared_ptr<const Setup> setup) {
  return pixel::makePixelStyle(std::move(art), std::move(setup));
}

}  // namespace recre::gardiens
