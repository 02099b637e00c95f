// Randomness that depends on a place and not on the order of asking, for scenery and textures.
#pragma once

#include <cmath>
#include <cstdint>

#include "engine/core/random.hpp"

namespace recre {

constexpr uint32_t hashAt(int x, int y, uint32_t seed) {
  const uint64_t place = (uint64_t{static_cast<uint32_t>(x)} << 32U) | static_cast<uint32_t>(y);
  return static_cast<uint32_t>(scramble(place + (seed + 1ULL) * 0x9e3779b97f4a7c15ULL) >> 32U);
}

// In [0, 1).
constexpr double unitAt(int x, int y, uint32_t seed) { return hashAt(x, y, seed) / 4294967296.0; }

// Eases 0..1 into 0..1 with flat ends.
constexpr double smoothStep(double share) { return share * share * (3 - 2 * share); }

// Smooth noise in [0, 1), with features about one unit wide.
inline double valueNoise(double x, double y, uint32_t seed) {
  const int column = static_cast<int>(std::floor(x));
  const int row = static_cast<int>(std::floor(y));
  const double across = smoothStep(x - column);
  const double down = smoothStep(y - row);
  const auto alongRow = [&](int atRow) {
    const double left = unitAt(column, atRow, seed);
    return left + (unitAt(column + 1, atRow, seed) - left) * across;
  };
  const double top = alongRow(row);
  return top + (alongRow(row + 1) - top) * down;
}

}  // namespace recre
