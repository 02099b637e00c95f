// Every way that a piece changes cell, with the traps and terrain that it meets. Private to the rules.
#pragma once

#include "games/duel/rules/action.hpp"
#include "games/duel/rules/routes.hpp"

namespace recre::duel {

// A trap that springs ends a walk, a dash, a push or a pull.
void walk(Action action, Piece& piece, const Route& route);
// Runs straight to the cell, or up to its occupant. Says whether it got there.
bool dash(Action action, Piece& piece, Cell towards);
void push(Action action, Piece& piece, Cell heading, int cells);
void pull(Action action, Piece& piece, Cell towards, int cells);

// These touch no cell but the one where they end, which must be vacant.
void leap(Action action, Piece& piece, Cell to, Gait gait);
void flee(Action action, Piece& piece, Cell threat, int cells);
void swapPlaces(Action action, Piece& first, Piece& second);
// For a piece that has just appeared on its cell.
void land(Action action, Piece& piece);

// Fire, spores and water act on a piece that enters them, and again if it ends its turn there.
void soakIn(Action action, Piece& piece);

}  // namespace recre::duel
