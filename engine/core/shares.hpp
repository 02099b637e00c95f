// A share goes from 0 to 1. These keep it there.
#pragma once

#include <algorithm>
#include <cstdint>

#include "engine/core/color.hpp"
#include "engine/core/noise.hpp"

namespace recre {

// How far `value` is from `start` to `end`.
inline double shareOf(double value, double start, double end) {
  return std::clamp((value - start) / (end - start), 0.0, 1.0);
}

// The same, with flat ends.
inline double easedShareOf(double value, double start, double end) {
  return smoothStep(shareOf(value, start, end));
}

// Rounds down.
inline uint8_t shareAsByte(double share) { return static_cast<uint8_t>(255 * std::clamp(share, 0.0, 1.0)); }

inline Color withAlpha(Color color, double share) {
  color.a = shareAsByte(share);
  return color;
}

}  // namespace recre
