// The two far paintings behind the hill. Each repeats from side to side, and is transparent above its land.
#pragma once

#include "engine/core/image.hpp"
#include "games/duel/view/setting/palette.hpp"

namespace recre::duel {

// Their colours are multiplied by their alpha.
Image mountainsPanorama(Style style, const Palette& palette);
// Its last quarter also repeats downwards, moved each time to the west by 3/8 of its width.
Image woodsPanorama(Style style, const Palette& palette);

}  // namespace recre::duel
