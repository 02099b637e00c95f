#include "games/gouter/bakery/walls/walls.hpp"

#include <array>

#include "games/gouter/bakery/walls/palette.hpp"
#include "games/gouter/bakery/walls/scenery.hpp"

namespace recre::gouter {

std::optional<Image> paintWall(std::string_view mapId) {
  struct Setting {
    std::string_view mapId;
    void (*draw)(Pen&);
  };
  constexpr std::array<Setting, 6> settings{{{"gateau-etages", walls::kitchen},
                                             {"mille-feuille", walls::shopWindow},
                                             {"roule", walls::christmasEve},
                                             {"piece-montee", walls::wedding},
                                             {"tarte-fruits", walls::garden},
                                             {"crepes", walls::seaside}}};
  for (const Setting& setting : settings) {
    if (setting.mapId != mapId) continue;
    // A soft ink and a last veil keep the scenery behind the cake and the cast.
    Pen pen({.ink = rgb(0x6b4a66), .weight = 1.15, .wobble = 1.7, .hatch = 0.6});
    setting.draw(pen);
    walls::veil(pen, rgb(0xfff8ec, 100));
    return withFewColors(pen.picture(walls::width, walls::height), 110);
  }
  return std::nullopt;
}

}  // namespace recre::gouter
