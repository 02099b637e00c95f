// A fighter's step: its timers, its keys, its kit and its legs.
#pragma once

#include "games/gouter/sim/arena.hpp"

namespace recre::gouter {

void stepActor(Arena& arena, Actor& actor, const Input& input);

// As players see it.
Fighter fighterOf(const Arena& arena, const Actor& actor);

}  // namespace recre::gouter
