// The solid parts of marks. Each stands on the middle of a cell.
#pragma once

#include <string_view>

#include "games/duel/view/sculpt/sculptor.hpp"

namespace recre::duel::sculpt {

using Trinket = void (*)(Sculptor&);

void raisedBlock(Sculptor& s);
void cornerStones(Sculptor& s);  // White, to be tinted.
void iceCrystals(Sculptor& s);
void brambleBush(Sculptor& s);
void toadstools(Sculptor& s);
void toyCloud(Sculptor& s);
void fallingStone(Sculptor& s);

// These go round a figure 100 tall.
void bubble(Sculptor& s);
void bucklers(Sculptor& s);
void winglet(Sculptor& s);
void roots(Sculptor& s);
void cage(Sculptor& s);

// A card that has no look of its own gets `steelJaws`.
Trinket trapOf(std::string_view cardId);
void steelJaws(Sculptor& s);

}  // namespace recre::duel::sculpt
