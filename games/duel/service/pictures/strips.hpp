// `recre duel shot --spells`: spells frame by frame, from the events that the rules give.
#pragma once

#include "games/duel/service/pictures/shot.hpp"

namespace recre::duel {

// The sheet has a row for each spell. A single spell is wrapped over several.
int runStrips(const Workbench& bench, const ShotOptions& options);

}  // namespace recre::duel
