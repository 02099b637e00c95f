#include "games/gouter/view/pen/paths.hpp"

#include <algorithm>
#include <cmath>

#include "games/gouter/view/pen/placement.hpp"

namespace recre::gouter::paths {
namespace {

// Enough for a bend of this length to look round in a portrait.
int piecesFor(double length) { return std::clamp(static_cast<int>(2.2 * std::sqrt(length)), 3, 64); }

// Adds the span from `from` up to, but without, `to`. Tangents scale with it, so a short span makes no loop.
void addSpan(Path& path, Vec2 before, Vec2 from, Vec2 to, Vec2 after) {
  const double length = distance(from, to);
  if (length == 0) return;
  const Vec2 leaving = (to - before) * (1.1 * length / (distance(before, from) + length));
  const Vec2 arriving = (after - from) * (1.1 * length / (distance(to, after) + length));
  const int pieces = piecesFor(length);
  for (int piece = 0; piece < pieces; ++piece) {
    const double t = static_cast<double>(piece) / pieces;
    const double rest = 1 - t;
    path.push_back(lerp(from, to, t * t * (3 - 2 * t)) + (leaving * rest - arriving * t) * (t * rest));
  }
}

void append(Path& path, const Path& more) { path.insert(path.end(), more.begin(), more.end()); }

}  // namespace

Vec2 polar(double angle, double length) { return {std::cos(angle) * length, std::sin(angle) * length}; }

Path curve(const Path& knots) {
  if (knots.empty()) return {};
  Path path;
  const size_t last = knots.size() - 1;
  for (size_t i = 0; i < last; ++i)
    addSpan(path, knots[i == 0 ? 0 : i - 1], knots[i], knots[i + 1], knots[std::min(i + 2, last)]);
  path.push_back(knots.back());
  return path;
}

Path blob(const Path& knots) {
  Path path;
  const size_t count = knots.size();
  for (size_t i = 0; i < count; ++i)
    addSpan(path, knots[(i + count - 1) % count], knots[i], knots[(i + 1) % count], knots[(i + 2) % count]);
  return path;
}

Path arc(Vec2 centre, double radiusX, double radiusY, double from, double to) {
  const double sweep = std::abs(to - from);
  const int pieces = 2 + static_cast<int>(sweep * (2 + 0.7 * std::sqrt(std::max(radiusX, radiusY))));
  Path path;
  for (int piece = 0; piece <= pieces; ++piece)
    path.push_back(centre + polar(from + (to - from) * piece / pieces, 1) * Vec2{radiusX, radiusY});
  return path;
}

Path spiral(Vec2 centre, double radius, double turns) {
  const int pieces = 1 + static_cast<int>(turns * 24);
  Path path;
  for (int piece = 0; piece <= pieces; ++piece)
    path.push_back(centre + polar(turns * fullTurn * piece / pieces, radius * piece / pieces));
  return path;
}

Path oval(Vec2 centre, double radiusX, double radiusY, double angle) {
  Path path = arc({}, radiusX, radiusY, 0, fullTurn);
  path.pop_back();
  const Placement placement = Placement{centre}.turned(angle);
  for (Vec2& point : path) point = placement.apply(point);
  return path;
}

Path disc(Vec2 centre, double radius) { return oval(centre, radius, radius); }

Path box(Vec2 topLeft, Vec2 bottomRight, double rounding) {
  const Vec2 low = topLeft + rounding;
  const Vec2 high = bottomRight - rounding;
  Path corners{high, {low.x, high.y}, low, {high.x, low.y}};
  if (rounding == 0) return corners;
  Path path;
  double angle = 0;
  for (const Vec2 corner : corners) {
    append(path, arc(corner, rounding, rounding, angle, angle + halfTurn / 2));
    angle += halfTurn / 2;
  }
  return path;
}

Path star(Vec2 centre, double outer, double inner, int points) {
  Path path;
  for (int i = 0; i < 2 * points; ++i)
    path.push_back(centre + polar(halfTurn * i / points - halfTurn / 2, i % 2 == 0 ? outer : inner));
  return path;
}

Path heart(Vec2 centre, double radius) {
  Path knots{{0, 1},    {0, 1},    {-0.85, 0.1},  {-0.95, -0.55}, {-0.45, -0.88},
             {0, -0.4}, {0, -0.4}, {0.45, -0.88}, {0.95, -0.55},  {0.85, 0.1}};
  for (Vec2& knot : knots) knot = centre + knot * radius;
  return blob(knots);
}

Path puff(Vec2 centre, double radiusX, double radiusY, int bumps, double depth) {
  constexpr int piecesInBump = 7;
  Path path;
  for (int piece = 0; piece < bumps * piecesInBump; ++piece) {
    const double bump = static_cast<double>(piece) / piecesInBump;
    const double reach = 1 - depth + depth * std::abs(std::sin(bump * halfTurn));
    path.push_back(centre + polar(0.3 + fullTurn * bump / bumps, reach) * Vec2{radiusX, radiusY});
  }
  return path;
}

Path limb(const Path& knots, double fromRadius, double toRadius) {
  const Path spine = curve(knots);
  if (spine.size() < 2) return spine.empty() ? Path{} : disc(spine.front(), fromRadius);
  const size_t last = spine.size() - 1;
  const auto sideAt = [&](size_t i) {
    const Vec2 way = spine[std::min(i + 1, last)] - spine[i == 0 ? 0 : i - 1];
    return std::atan2(way.y, way.x) - halfTurn / 2;
  };
  const auto offsetAt = [&](size_t i) {
    return polar(sideAt(i), fromRadius + (toRadius - fromRadius) * static_cast<double>(i) / last);
  };
  Path path = arc(spine.front(), fromRadius, fromRadius, sideAt(0) - halfTurn, sideAt(0));
  for (size_t i = 1; i < last; ++i) path.push_back(spine[i] + offsetAt(i));
  append(path, arc(spine.back(), toRadius, toRadius, sideAt(last), sideAt(last) + halfTurn));
  for (size_t i = last - 1; i > 0; --i) path.push_back(spine[i] - offsetAt(i));
  return path;
}

}  // namespace recre::gouter::paths
