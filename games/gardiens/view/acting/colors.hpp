// The colours that mean the same thing in every style.
#pragma once

#include <array>

#include "engine/core/color.hpp"

namespace recre::gardiens {

inline constexpr Color goldColor = rgb(0xffd23c);
inline constexpr Color fireColor = rgb(0xff8a1e);
inline constexpr Color iceColor = rgb(0x8cdcff);
inline constexpr Color dustColor = rgb(0xf0e4cc);
inline constexpr Color earthColor = rgb(0x94603c);
inline constexpr Color smokeColor = rgb(0x6c6478);
inline constexpr Color dangerColor = rgb(0xf03c48);
inline constexpr Color healingColor = rgb(0x8cf08c);
inline constexpr Color inkColor = rgb(0x1c1428);

inline constexpr std::array partyColors = {goldColor, rgb(0xff5c8c), rgb(0x54c8ff), rgb(0xff8c3c),
                                           rgb(0xc088ff)};
inline constexpr std::array rainbowColors = {rgb(0xff5c84), rgb(0xffd83c), rgb(0x5cf088), rgb(0x54b8ff),
                                             rgb(0xc07cff)};

// By `Walk::auraRank`.
inline constexpr std::array auraColors = {rgb(0xff7830), rgb(0xff2c48), rgb(0xe040ff)};

inline Color lifeColorOf(double share) {
  if (share > 0.5) return rgb(0x6ce850);
  return share > 0.25 ? goldColor : dangerColor;
}

}  // namespace recre::gardiens
