#pragma once

#include "engine/core/json.hpp"
#include "games/gardiens/rules/game.hpp"

namespace recre::gardiens {

// {"won", "waves", "kills", "gold", "steps", "hash"}, alike from the command line and the page.
Json outcomeOf(const Game& game);

}  // namespace recre::gardiens
