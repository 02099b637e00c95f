#pragma once

#include "games/gardiens/rules/events.hpp"
#include "games/gardiens/rules/game.hpp"

namespace recre::gardiens {

// Nothing moves between waves (unless the hero is walking) or once the game is over.
bool isIdle(const Game& game);

// Advances 1/60 s. An idle game stays as it is, so thinking time never enters a recording.
void step(Game& game, Events& events);

}  // namespace recre::gardiens
