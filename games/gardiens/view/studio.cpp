#include "games/gardiens/view/studio.hpp"

#include "games/gardiens/view/art.hpp"
#include "games/gardiens/view/pixel/cast/icons.hpp"
#include "games/gardiens/view/pixel/cast/portrait.hpp"
#include "games/gardiens/view/solid/figures/booth.hpp"

namespace recre::gardiens {

Studio::Studio(std::shared_ptr<const Art> art) : art_(std::move(art)) {}

Studio::~Studio() = default;

solid::Booth& Studio::booth() {
  if (!booth_) booth_ = std::make_unique<solid::Booth>();
  return *booth_;
}

Image Studio::portrait(Era era, const PortraitRequest& request) {
  const Look* look = findLook(art_->looks, request.character, request.level);
  if (look == nullptr) return {};
  return era == Era::Pixel ? pixel::paintPortrait(*look) : booth().portrait(era, *look, request.side);
}

std::vector<Image> Studio::parade(Era era, const PortraitRequest& request) {
  const Look* look = findLook(art_->looks, request.character, request.level);
  if (look == nullptr) return {};
  return era == Era::Pixel ? pixel::paintParade(*look) : booth().parade(era, *look, request.side);
}

Image Studio::icon(Era era, const std::string& name, int side) {
  return era == Era::Pixel ? pixel::forPage(pixel::paintIcon(name).image) : booth().icon(era, name, side);
}

}  // namespace recre::gardiens
