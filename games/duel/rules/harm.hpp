// All loss of life goes through here. Private to the rules.
#pragma once

#include "games/duel/rules/action.hpp"

namespace recre::duel {

struct Injury {
  int amount = 0;
  Harm harm = Harm::Spell;
  bool pierces = false;
  std::optional<Cell> from;  // When empty, the piece's own cell.
};

// Returns the life lost. Defence counts against spells alone, and shields against all that does not pierce.
int hurt(Action action, Piece& piece, const Injury& injury);

}  // namespace recre::duel
