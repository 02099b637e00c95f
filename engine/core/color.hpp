// An 8-bit sRGB colour with straight alpha, laid out as GL and canvases expect.
#pragma once

#include <cstdint>

namespace recre {

struct Color {
  uint8_t r = 0;
  uint8_t g = 0;
  uint8_t b = 0;
  uint8_t a = 0;

  bool operator==(const Color&) const = default;
};

// From 0xRRGGBB.
constexpr Color rgb(uint32_t hex, uint8_t alpha = 255) {
  return {static_cast<uint8_t>(hex >> 16U), static_cast<uint8_t>(hex >> 8U), static_cast<uint8_t>(hex),
          alpha};
}

// `share` goes from 0 (all `from`) to 1 (all `to`).
constexpr Color mix(Color from, Color to, double share) {
  const auto channel = [share](uint8_t a, uint8_t b) {
    return static_cast<uint8_t>(static_cast<int>(2 * (a + (b - a) * share) + 1) / 2);
  };
  return {channel(from.r, to.r), channel(from.g, to.g), channel(from.b, to.b), channel(from.a, to.a)};
}

}  // namespace recre
