// Small sums that the whole sim shares. y goes down.
#pragma once

#include <algorithm>
#include <cmath>
#include <numbers>

#include "engine/core/vec2.hpp"
#include "games/gouter/terrain/edits.hpp"

namespace recre::gouter {

inline constexpr double fullTurn = 2 * std::numbers::pi;
inline const Vec2 upward{0, -1};
inline const Vec2 downward{0, 1};

inline double lengthOf(Vec2 vector) { return std::sqrt(dot(vector, vector)); }
inline Vec2 headingOf(double angle) { return {std::cos(angle), std::sin(angle)}; }
inline double angleOf(Vec2 vector) { return std::atan2(vector.y, vector.x); }
inline double signOf(double value) { return value < 0 ? -1 : 1; }
inline int pixelOf(double coordinate) { return static_cast<int>(std::floor(coordinate)); }

// Upward for a vector too short to have a direction.
inline Vec2 unitOf(Vec2 vector) {
  const double length = lengthOf(vector);
  return length > 1e-6 ? vector / length : upward;
}

// By the angle whose heading is `turn`.
inline Vec2 turned(Vec2 vector, Vec2 turn) {
  return {vector.x * turn.x - vector.y * turn.y, vector.x * turn.y + vector.y * turn.x};
}

inline double approach(double value, double goal, double most) {
  return value + std::clamp(goal - value, -most, most);
}

inline Vec2 centreOf(Area area) { return {area.x + area.width / 2.0, area.y + area.height / 2.0}; }
inline Area areaRound(Vec2 centre, double reach) {
  return Area{pixelOf(centre.x), pixelOf(centre.y), 1, 1}.grown(static_cast<int>(std::ceil(reach)));
}

inline Stroke strokeOf(Vec2 from, Vec2 to, double radius) {
  const int x = pixelOf(from.x);
  const int y = pixelOf(from.y);
  return {x, y, static_cast<int>(std::lround(radius)), pixelOf(to.x) - x, pixelOf(to.y) - y};
}
inline Stroke discOf(Vec2 centre, double radius) { return strokeOf(centre, centre, radius); }

inline MaterialId materialAt(const Terrain& terrain, Vec2 place) {
  return terrain.at(pixelOf(place.x), pixelOf(place.y));
}

// In the patch's own rows and columns, and empty outside them.
inline MaterialId materialIn(const Patch& patch, int column, int row) {
  const bool isInside = column >= 0 && row >= 0 && column < patch.area.width && row < patch.area.height;
  return isInside ? patch.pixels[static_cast<size_t>(row) * patch.area.width + column] : material::empty;
}

}  // namespace recre::gouter
