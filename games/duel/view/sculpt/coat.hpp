// What a sculpted shape is made of, and its colours as 0xRRGGBB.
#pragma once

#include <cstdint>

#include "games/duel/view/kit/materials.hpp"

namespace recre::duel::sculpt {

// It goes from `color`, at a shape's bottom or first point, to `tip`. A `tip` of 0 keeps one colour.
struct Coat {
  Stuff stuff = Stuff::Cloth;
  uint32_t color = 0;
  uint32_t tip = 0;
};

constexpr Coat cloth(uint32_t color, uint32_t tip = 0) { return {Stuff::Cloth, color, tip}; }
constexpr Coat skin(uint32_t color, uint32_t tip = 0) { return {Stuff::Skin, color, tip}; }
constexpr Coat hair(uint32_t color, uint32_t tip = 0) { return {Stuff::Hair, color, tip}; }
constexpr Coat wood(uint32_t color, uint32_t tip = 0) { return {Stuff::Wood, color, tip}; }
constexpr Coat stone(uint32_t color, uint32_t tip = 0) { return {Stuff::Stone, color, tip}; }
constexpr Coat metal(uint32_t color, uint32_t tip = 0) { return {Stuff::Metal, color, tip}; }
constexpr Coat plant(uint32_t color, uint32_t tip = 0) { return {Stuff::Leaf, color, tip}; }
constexpr Coat crystal(uint32_t color, uint32_t tip = 0) { return {Stuff::Crystal, color, tip}; }
constexpr Coat water(uint32_t color, uint32_t tip = 0) { return {Stuff::Water, color, tip}; }
constexpr Coat magic(uint32_t color, uint32_t tip = 0) { return {Stuff::Magic, color, tip}; }

inline constexpr Coat gold = metal(0xd9952b, 0xffd966);
inline constexpr Coat steel = metal(0x8794b3, 0xe3ecf7);
inline constexpr Coat iron = metal(0x3d3f56, 0x6d7391);
inline constexpr Coat oak = wood(0x5e3a26, 0x96643a);
inline constexpr Coat leather = cloth(0x4d2f25, 0x7a4c32);
inline constexpr Coat ivory = stone(0xd6c7a4, 0xfbf4df);
inline constexpr Coat soot = skin(0x241632);

}  // namespace recre::duel::sculpt
