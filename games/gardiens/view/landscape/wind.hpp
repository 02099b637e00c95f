#pragma once

#include <algorithm>
#include <cmath>

#include "engine/core/vec2.hpp"

namespace recre::gardiens {

// How far plants bend, from about -0.4 (back) to 1 (east). Gusts cross the land from the west, and
// plants nod a little between them.
inline double windAt(Vec2 point, double seconds) {
  const double front = seconds - point.x / 5 - point.y / 14;
  const double gust = std::max(0.0, std::sin(front * 0.9) * 1.6 - 0.6);
  return gust * 0.75 + 0.36 * std::sin(front * 3.1 + point.y * 1.7);
}

}  // namespace recre::gardiens
