// The monsters' phases of a step (step.cpp gives their order).
#pragma once

#include "games/gardiens/rules/events.hpp"

namespace recre::gardiens {

void admitMonsters(Game& game, Events& events);
void moveMonsters(Game& game, Events& events);  // One that reaches the gate loses the game.
void breatheFire(Game& game, Events& events);
void removeDefeated(Game& game, Events& events);

}  // namespace recre::gardiens
