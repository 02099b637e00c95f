// Places under the open sky and above the custard, where something can be set down.
#pragma once

#include <optional>

#include "games/gouter/sim/arena.hpp"

namespace recre::gouter {

inline constexpr int noSkyline = 1 << 20;

void updateSkyline(Arena& arena, Area changed);

// Of the centre of a ball dropped from the sky. Far below the map when it would miss the cake.
double restingHeight(const Arena& arena, double x, double radius);

// The centre of a ball at rest near `x`, on firm, flat and dry ground if there is some. Empty only when
// nothing is left above the custard.
std::optional<Vec2> perchNear(const Arena& arena, double x, double radius);

}  // namespace recre::gouter
