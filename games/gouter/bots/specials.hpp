// What each character's special is good for.
#pragma once

#include <optional>

#include "games/gouter/bots/situation.hpp"
#include "games/gouter/bots/walker.hpp"

namespace recre::gouter::bots {

// Where to aim it, if it is worth starting now. `goal` is where the bot is heading, and `quarry` may be null.
std::optional<Vec2> specialAim(const Situation& now, const Walker& walker, Vec2 goal, const Fighter* quarry);

// Steers the worm through the cake, to burst out under `goal`.
void swim(const Situation& now, Vec2 goal, Intent& intent);

}  // namespace recre::gouter::bots
