// The guardians' phases of a step (step.cpp gives their order).
#pragma once

#include "games/gardiens/rules/events.hpp"

namespace recre::gardiens {

void fireGuardians(Game& game, Events& events);  // Oldest first.
void moveShots(Game& game, Events& events);

}  // namespace recre::gardiens
