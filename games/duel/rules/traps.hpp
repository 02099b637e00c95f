// Private to the rules.
#pragma once

#include "games/duel/rules/action.hpp"

namespace recre::duel {

// The victim's side rolls, and the trap goes whatever the die says. Returns whether it sprang.
bool rollAgainst(Action action, Trap trap, Piece& victim);

}  // namespace recre::duel
