// The castle's powers: Météore and Grand froid. For the rules' own use.
#pragma once

#include "games/gardiens/rules/events.hpp"

namespace recre::gardiens {

void callMeteor(Game& game, Vec2 target, Events& events);
void castFrost(Game& game, Events& events);

// Meteors fall and the frost recharges.
void advancePowers(Game& game, Events& events);

}  // namespace recre::gardiens
