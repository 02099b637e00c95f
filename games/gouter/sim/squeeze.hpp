// What becomes of a fighter when the cake moves: it is carried, pushed aside or crushed, and never left
// inside.
#pragma once

#include "games/gouter/sim/arena.hpp"

namespace recre::gouter {

// Once a step, after the blocks have moved.
void rideBlock(const Arena& arena, Actor& actor);

void makeRoom(Arena& arena, Actor& actor);

}  // namespace recre::gouter
