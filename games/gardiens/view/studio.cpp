// The pictures that the page asks for. Every era takes them from pixel art until it has its own.
#include "games/gardiens/view/art.hpp"
#include "games/gardiens/view/pixel/cast/icons.hpp"
#include "games/gardiens/view/pixel/cast/portrait.hpp"
#include "games/gardiens/view/style.hpp"

namespace recre::gardiens {

Image portraitOf(Era /*era*/, const Art& art, const PortraitRequest& request) {
  const Look* look = findLook(art.looks, request.character, request.level);
  return look != nullptr ? pixel::paintPortrait(*look) : Image{};
}

std::vector<Image> paradeOf(Era /*era*/, const Art& art, const PortraitRequest& request) {
  const Look* look = findLook(art.looks, request.character, request.level);
  return look != nullptr ? pixel::paintParade(*look) : std::vector<Image>{};
}

Image iconOf(Era /*era*/, const std::string& name) { return pixel::forPage(pixel::paintIcon(name).image); }

}  // namespace recre::gardiens
