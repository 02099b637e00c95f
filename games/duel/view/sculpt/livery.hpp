#pragma once

#include "games/duel/view/kit/frame.hpp"
#include "games/duel/view/sculpt/coat.hpp"

namespace recre::duel::sculpt {

constexpr uint32_t hexOf(Color color) { return color.r * 0x10000U + color.g * 0x100U + color.b; }

// Cloth in a side's colour.
constexpr Coat liveryOf(Side side) {
  return cloth(hexOf(mix(colorOf(side), rgb(0x200840), 0.12)), hexOf(mix(colorOf(side), rgb(0xffffff), 0.1)));
}

}  // namespace recre::duel::sculpt
