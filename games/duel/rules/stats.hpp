// A piece's numbers as they are now, with its talent, form, statuses and footing.
#pragma once

#include "games/duel/rules/round.hpp"

namespace recre::duel {

// That of its form, if it has one.
inline const Profile& profileOf(const Round& round, const Piece& piece) {
  return round.content->profile(piece.form.value_or(piece.figure));
}

// One that does nothing while the piece is muted.
const Talent& talentOf(const Round& round, const Piece& piece);

int strideOf(const Round& round, const Piece& piece);
int defenceOf(const Round& round, const Piece& piece);
// To a card's first target.
int rangeOf(const Round& round, const Piece& piece, const Card& card);
// What being empowered or weakened adds to its attacks and blows.
int powerOf(const Round& round, const Piece& piece);

// The terrain of a cell, as this piece feels it: none if it is at home there.
Terrain footingOf(const Round& round, const Piece& piece, Cell cell);

bool meets(const Round& round, const Piece& piece, Condition condition);
// Whether a spell of `mover` can displace it.
bool canBeMoved(const Round& round, const Piece& piece, Side mover);

// A boon wears as its bearer's turn begins, and a bane as it ends.
constexpr bool isBoon(Status status) { return status < Status::Burning; }

// The most action points that the side may keep for its next turn.
int reserveOf(const Round& round, Side side);
// Of its sorcerers alone: what decides a round that runs out of turns.
int lifeOf(const Round& round, Side side);

struct Ritual {
  ShortList<Cell, 3> sites;  // The runes, then the other side's sanctum.
  ShortList<Cell, 3> held;
};

Ritual ritualOf(const Round& round, Side side);

}  // namespace recre::duel
