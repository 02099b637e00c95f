// A round while a decision is carried out, and the smallest changes to it. Private to the rules.
#pragma once

#include <utility>

#include "games/duel/rules/events.hpp"
#include "games/duel/rules/round.hpp"

namespace recre::duel {

struct Action {
  Round& round;
  Events* events = nullptr;  // None for a search.

  template <typename Happening>
  void tell(Happening&& happening) const {
    if (events != nullptr) events->emplace_back(std::forward<Happening>(happening));
  }
};

Standee standeeOf(const Piece& piece);
TrapSight sightOf(const Trap& trap);

// Adds a piece on a vacant cell, and tells nobody.
Piece& addPiece(Round& round, Side side, Figure figure, Cell at, int life);

void setStatus(Action action, Piece& piece, Status status, int amount);
// Shields add up. Another status keeps the longer of its two durations.
void giveStatus(Action action, Piece& piece, Status status, int amount);
void setForm(Action action, Piece& piece, std::optional<Figure> form, int turns);
void heal(Action action, Piece& piece, int amount);

void setTile(Action action, Cell cell, const Tile& tile);
void removeTrap(Action action, const Trap& trap, bool hasSprung);

// Gives no more than the side may have in a turn.
void gainPoints(Action action, Side side, int amount);

}  // namespace recre::duel
