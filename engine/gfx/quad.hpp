// What a sprite batch draws. No GL here.
#pragma once

#include <array>
#include <cstdint>

#include "engine/core/color.hpp"
#include "engine/gfx/rect.hpp"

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

// Shows `texels` over `area`, turned over along an axis where their size is negative. `look` gives the rest.
inline Quad quadOf(Rect area, Rect texels, Corner look = {}) {
  const auto corner = [&look](int x, int y, int u, int v) {
    return Corner{static_cast<int16_t>(x),
                  static_cast<int16_t>(y),
                  static_cast<int16_t>(u),
                  static_cast<int16_t>(v),
                  look.tint,
                  look.overlay,
                  look.effects};
  };
  return {corner(area.x, area.y, texels.x, texels.y), corner(area.right(), area.y, texels.right(), texels.y),
          corner(area.x, area.bottom(), texels.x, texels.bottom()),
          corner(area.right(), area.bottom(), texels.right(), texels.bottom())};
}

}  // namespace recre::gfx
