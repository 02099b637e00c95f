// The lines and outlines that a pen follows. Lengths are in pixels, angles in radians, and y is down.
#pragma once

#include <numbers>
#include <vector>

#include "engine/core/vec2.hpp"

namespace recre::gouter {

// Straight from each point to the next: a list of corners is a polygon.
using Path = std::vector<Vec2>;

namespace paths {

inline constexpr double halfTurn = std::numbers::pi;
inline constexpr double fullTurn = 2 * halfTurn;

Vec2 polar(double angle, double length);

// Smooth through every knot. A knot given twice is a corner.
Path curve(const Path& knots);
Path blob(const Path& knots);  // The same, closed.

Path arc(Vec2 centre, double radiusX, double radiusY, double from, double to);
Path spiral(Vec2 centre, double radius, double turns);  // From the centre out.
Path oval(Vec2 centre, double radiusX, double radiusY, double angle = 0);
Path disc(Vec2 centre, double radius);
Path box(Vec2 topLeft, Vec2 bottomRight, double rounding = 0);
Path star(Vec2 centre, double outer, double inner, int points = 5);  // A point is up.
Path heart(Vec2 centre, double radius);
// An oval with a scalloped edge: a cloud, a curly wig, a biscuit.
Path puff(Vec2 centre, double radiusX, double radiusY, int bumps, double depth = 0.18);
// A sausage with round ends, along the curve through `knots`.
Path limb(const Path& knots, double fromRadius, double toRadius);

}  // namespace paths
}  // namespace recre::gouter
