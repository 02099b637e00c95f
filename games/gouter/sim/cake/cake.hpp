// The one door through which the cake changes.
#pragma once

#include <span>

#include "games/gouter/sim/arena.hpp"

namespace recre::gouter {

void serveCake(Arena& arena);
// For the first step, in case the map was never checked.
void dropWhatFloats(Arena& arena);

// Applies the edits and adds those that change something to the stream. Then whatever has lost the plate
// falls, and the colliders follow. `author` is credited with it all.
Change alter(Arena& arena, std::span<const Edit> edits, Seat author);
Change alter(Arena& arena, const Edit& edit, Seat author);

// The same, for a piece that is taken out on purpose. Returns its block, if it is big enough for one.
BlockId cutOut(Arena& arena, Patch piece, Seat author);

MaterialId mostLost(const Change& change);

}  // namespace recre::gouter
