// The arena's blessings: their draw and their effects. For the rules' own use.
#pragma once

#include "games/gardiens/rules/events.hpp"

namespace recre::gardiens {

// The draw has its own stream of the game's seed: whoever made the same choices before sees the
// same offer, however the fights went.
void offerBlessings(Game& game, Events& events);

void takeBlessing(Game& game, BlessingKind kind, Events& events);

}  // namespace recre::gardiens
