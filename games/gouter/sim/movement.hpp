// Running, jumping and falling.
#pragma once

#include "games/gouter/sim/arena.hpp"

namespace recre::gouter {

void moveActor(Arena& arena, Actor& actor);

// Takes it off the ground. A negative speed goes up.
void toss(Actor& actor, double speedY);

// Fighters pass through each other, but do not stay on one spot.
void partActors(Arena& arena);

}  // namespace recre::gouter
