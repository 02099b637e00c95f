// The cartoon era's characters and emblems. A unit is a cell.
#pragma once

#include <string_view>

#include "games/gardiens/view/solid/figures/rig.hpp"

namespace recre::gardiens::cartoon::cast {

const solid::Wardrobe& wardrobe();
gfx::MaterialSpec material();

// About one cell across, facing +Z. An unknown name gets a star.
void makeEmblem(const solid::Part& middle, std::string_view name);

}  // namespace recre::gardiens::cartoon::cast
