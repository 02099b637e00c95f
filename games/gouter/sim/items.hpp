// What falls from the sky: the candle, the sweets and the whisk.
#pragma once

#include "games/gouter/sim/arena.hpp"

namespace recre::gouter {

void scheduleItem(Arena& arena);
void dropItems(Arena& arena);

void throwCandle(Arena& arena, Actor& actor);

}  // namespace recre::gouter
