// Small tools for moving things smoothly, at any frame rate.
#pragma once

#include <algorithm>
#include <cmath>
#include <cstddef>

#include "games/gouter/view/pen/stickers.hpp"

namespace recre::gouter {

// The share of the way that something covers in `seconds`, when it closes in at `rate` a second.
inline double closing(double rate, double seconds) { return 1 - std::exp(-rate * seconds); }

// Towards 1 or towards 0, the whole way in `duration`.
inline double ramped(double share, bool isRising, double seconds, double duration) {
  return std::clamp(share + (isRising ? seconds : -seconds) / duration, 0.0, 1.0);
}

// From 0 to 1, going a little too far on the way.
inline double overshoot(double share) {
  const double left = 1 - std::clamp(share, 0.0, 1.0);
  return 1 - left * left * (3.2 * left - 2.2);
}

inline Color fadedTo(Color color, double opacity) {
  color.a = static_cast<uint8_t>(color.a * std::clamp(opacity, 0.0, 1.0));
  return color;
}

// Takes the stamps from `first` on, and moves `pivot` to the origin of `placement`.
inline void restamp(Stamps& stamps, size_t first, Vec2 pivot, const Placement& placement,
                    double opacity = 1) {
  const Placement change = placement.at(-pivot);
  for (size_t index = first; index < stamps.size(); ++index) {
    stamps[index].placement = change.then(stamps[index].placement);
    stamps[index].tint = fadedTo(stamps[index].tint, opacity);
  }
}

}  // namespace recre::gouter
