#include "games/gardiens/view/cartoon/cast/cast.hpp"
#include "games/gardiens/view/cartoon/cast/face.hpp"

namespace recre::gardiens::cartoon::cast {

void makeEmblem(const Part& middle, std::string_view /*name*/) {
  plate(middle, shiny(hue::gold), starOutline(5, 0.52), 0.3);
}

}  // namespace recre::gardiens::cartoon::cast
