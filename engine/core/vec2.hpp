// Plane vectors for the rules. Only + − × ÷ and sqrt, which round alike on every machine.
#pragma once

#include <cmath>

#include <glm/vec2.hpp>

namespace recre {

using Vec2 = glm::dvec2;

inline double dot(Vec2 a, Vec2 b) { return a.x * b.x + a.y * b.y; }
inline double distanceSquared(Vec2 a, Vec2 b) { return dot(a - b, a - b); }
inline double distance(Vec2 a, Vec2 b) { return std::sqrt(distanceSquared(a, b)); }
inline bool isWithin(Vec2 a, Vec2 b, double radius) { return distanceSquared(a, b) <= radius * radius; }
inline Vec2 lerp(Vec2 from, Vec2 to, double share) { return from + (to - from) * share; }

}  // namespace recre
