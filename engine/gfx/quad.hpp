// What a sprite batch draws. No GL here.
#pragma once

#include <array>
#include <cstdint>

#include "engine/core/color.hpp"

namespace recre::gfx {

// A vertex shader reads these at locations 0 to 4. The last three mean what that shader decides.
struct Corner {
  int16_t x = 0;
  int16_t y = 0;
  int16_t u = 0;  // In texels.
  int16_t v = 0;
  Color tint;
  Color overlay;
  std::array<uint8_t, 4> effects{};
};

// Top left, top right, bottom left, bottom right.
using Quad = std::array<Corner, 4>;

}  // namespace recre::gfx
