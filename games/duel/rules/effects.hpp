// What each verb does. Private to the rules.
#pragma once

#include "games/duel/rules/casting.hpp"

namespace recre::duel {

void applyEffect(Action action, Working& working, const Effect& effect);

// The attacker or the nearest foe, if `whom` names one and it stands.
const Piece* distantMarkOf(const Round& round, const Casting& casting, Whom whom);

bool canSummon(const Round& round, Side side);
bool hasAnythingToDispel(const Round& round, Cell cell);

}  // namespace recre::duel
