// The cherry. It is never lost for good, and never stays out of reach.
#pragma once

#include "games/gouter/sim/arena.hpp"

namespace recre::gouter {

// It must be the first prop.
void serveCherry(Arena& arena);

Seat cherryHolder(const Arena& arena);
// In the warm-up, where it would be served.
Vec2 cherryPlace(const Arena& arena);

// Does nothing unless `actor` holds it. `side` goes from −1, to the left, to 1.
void dropCherry(Arena& arena, Actor& actor, double side);
// Without a sign, for a holder who leaves the game.
void releaseCherry(Arena& arena, Seat seat);

}  // namespace recre::gouter
