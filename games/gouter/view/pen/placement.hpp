// Where a drawing goes: moved, turned, stretched or mirrored.
#pragma once

#include <cmath>

#include "engine/core/vec2.hpp"

namespace recre::gouter {

// Takes a place (x, y), in pixels from a pivot, to `origin + x × across + y × down`.
// Each step of a chain such as `body.at({0, -20}).turned(nod)` works in the frame of the one before.
struct Placement {
  Vec2 origin{};
  Vec2 across{1, 0};
  Vec2 down{0, 1};

  [[nodiscard]] Vec2 along(Vec2 way) const { return across * way.x + down * way.y; }
  [[nodiscard]] Vec2 apply(Vec2 place) const { return origin + along(place); }

  [[nodiscard]] Placement at(Vec2 place) const { return {apply(place), across, down}; }
  [[nodiscard]] Placement scaled(double x, double y) const { return {origin, across * x, down * y}; }
  [[nodiscard]] Placement scaled(double both) const { return scaled(both, both); }
  // Clockwise on the screen.
  [[nodiscard]] Placement turned(double radians) const {
    const double cosine = std::cos(radians);
    const double sine = std::sin(radians);
    return {origin, along({cosine, sine}), along({-sine, cosine})};
  }
  [[nodiscard]] Placement then(const Placement& inner) const {
    return {apply(inner.origin), along(inner.across), along(inner.down)};
  }
};

}  // namespace recre::gouter
