// What a bot does to stay in play, whatever its errand.
#pragma once

#include "games/gouter/bots/situation.hpp"

namespace recre::gouter::bots {

// Runs from a falling block, a lit fuse or the rabbit. False when there is none.
bool dodge(const Situation& now, Intent& intent);

// Steers a fall away from the custard. False when it is not heading there.
bool saveFall(const Situation& now, Intent& intent);

// Stops short of a drop into the custard.
void mindEdge(const Situation& now, Intent& intent);

}  // namespace recre::gouter::bots
