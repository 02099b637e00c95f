// Going out, and coming back.
#pragma once

#include "games/gouter/sim/arena.hpp"

namespace recre::gouter {

// Counts the fall and starts the wait.
void knockOut(Arena& arena, Actor& actor);
void drownIfSunk(Arena& arena, Actor& actor);

// Wipes all but who it is, and puts the spoon by the nearest open custard.
void awaitSpoon(const Arena& arena, Actor& actor, double seconds);

// A step of the wait, or of the flight.
void bringBack(Arena& arena, Actor& actor);

// Fresh, and not placed yet.
Actor newActor(const Content& content, Seat seat, Character character);

}  // namespace recre::gouter
