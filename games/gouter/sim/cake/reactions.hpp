// How materials answer: cracks, shocks, fire, sagging, and thin places that give way.
#pragma once

#include "games/gouter/sim/arena.hpp"

namespace recre::gouter {

// A jagged ring through one material, which frees the block within.
void crack(Arena& arena, Vec2 centre, double radius, MaterialId material, Seat by);
// Round a hole, if `change` took something brittle.
void crackRound(Arena& arena, Vec2 hole, double holeRadius, const Change& change, Seat by);

// Into any jelly within `radius`, and on to whoever stands on it further off.
void sendShock(Arena& arena, Vec2 place, double radius, Seat by);
void tellOfWobble(const Arena& arena, Vec2 place, MaterialId material);

// Lights what is flammable on this circle. Each flame then lights the next.
void ignite(Arena& arena, Vec2 centre, double radius, Seat by);

void watchForSag(Arena& arena, Area area);
void sag(Arena& arena);

// Picks the thin places that `breakWeakPlaces` then breaks, one after another.
void shakeCake(Arena& arena, Seat by);
void breakWeakPlaces(Arena& arena);

}  // namespace recre::gouter
