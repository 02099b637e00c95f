#pragma once

#include "games/duel/rules/names.hpp"
#include "games/duel/view/scenery/workshop.hpp"

namespace recre::duel {

inline constexpr float bannerHeight = 2.15F;

// A flame for Rubis, a crescent for Myrtille. The cloth hangs from the origin, on the bones of flag.hpp. The
// pole goes down from there, on one more bone.
gfx::Geometry bannerModel(Workshop shop, Side side);

}  // namespace recre::duel
