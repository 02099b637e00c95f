// Curves for animation. A share goes from 0 to 1.
#pragma once

#include <cmath>
#include <numbers>

#include "engine/core/shares.hpp"
#include "engine/core/vec2.hpp"

namespace recre::gardiens {

inline constexpr double fullTurn = 2 * std::numbers::pi;

inline double easeOut(double share) { return 1 - (1 - share) * (1 - share) * (1 - share); }

// Overshoots 1, then settles on it.
inline double elasticOut(double share) {
  return 1 - (1 - share) * (1 - share) * std::cos(share * 1.25 * fullTurn);
}

// A jump: 0 at both ends and 1 in the middle.
inline double arch(double share) { return 4 * share * (1 - share); }

inline double fractionOf(double value) { return value - std::floor(value); }

// Which of `frames` shows after `loops` loops.
inline int frameAt(double loops, int frames) { return static_cast<int>(fractionOf(loops) * frames) % frames; }

inline bool isBlinking(double seconds) { return fractionOf(seconds / 3.4) < 0.04; }

inline Vec2 onCircle(double turns) { return {std::cos(turns * fullTurn), std::sin(turns * fullTurn)}; }

// To the right when the two are at one place.
inline Vec2 directionOf(Vec2 from, Vec2 to) {
  const double length = distance(from, to);
  return length > 0 ? (to - from) / length : Vec2{1, 0};
}

// A stretch that squashes at once and springs back, keeping its area.
inline Vec2 springBack(double share, double depth) {
  const double squash = depth * (1 - share) * std::cos(share * fullTurn);
  return {1 + squash, 1 - squash};
}

}  // namespace recre::gardiens
