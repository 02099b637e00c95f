// The one way that gold comes in. For the rules' own use.
#pragma once

#include <algorithm>
#include <cstdint>

#include "games/gardiens/rules/game.hpp"

namespace recre::gardiens {

// An arena has no last wave, so rich enough bounties would overflow the purse. It stays full instead.
inline void earn(Game& game, int coins) { game.gold += std::min(coins, INT32_MAX - game.gold); }

}  // namespace recre::gardiens
