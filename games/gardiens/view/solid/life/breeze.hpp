// What the wind moves on a 3D land.
#pragma once

#include <array>

#include "games/gardiens/view/solid/land.hpp"

namespace recre::gardiens::solid {

// Balls of smoke from a chimney or a fire. Each swells as it rises, then shrinks to nothing.
std::array<gfx::Placing, 6> smokeFrom(glm::vec3 source, const Take& take);

// The turn of a windmill's four sails, in radians. They go faster in a strong wind and in each gust, and
// never jump while one ambiance glides into another.
float sailTurnAt(Vec2 place, const Frame& frame, const Skies<Sky>& skies);

}  // namespace recre::gardiens::solid
