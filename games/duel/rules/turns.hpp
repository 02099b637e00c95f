// Private to the rules.
#pragma once

#include "games/duel/rules/action.hpp"

namespace recre::duel {

// For the side to play, which gets `points` on top of its reserve.
void beginTurn(Action action, int points);
void endTurn(Action action);

// Ends the round if a side has won by elimination or by the ritual.
void judge(Action action);

}  // namespace recre::duel
