// A map's own rules. They know nothing of each other, so they combine.
#pragma once

#include "games/gouter/sim/arena.hpp"

namespace recre::gouter {

void startModifiers(Arena& arena);
void applyModifiers(Arena& arena);

}  // namespace recre::gouter
