#include "games/duel/rules/stats.hpp"

#include <algorithm>

#include "games/duel/rules/board.hpp"

namespace recre::duel {
namespace {

int neighboursOf(const Round& round, const Piece& piece, Side side) {
  int count = 0;
  for (const Piece& other : round.pieces) {
    if (other.stands() && other.side == side && distance(other.at, piece.at) == 1) ++count;
  }
  return count;
}

}  // namespace

const Talent& talentOf(const Round& round, const Piece& piece) {
  static const Talent none;
  return piece.is(Status::Muted) ? none : profileOf(round, piece).talent;
}

int strideOf(const Round& round, const Piece& piece) {
  const Numbers& numbers = round.numbers();
  int stride = profileOf(round, piece).stride;
  if (piece.is(Status::Chilled)) stride = 1;
  if (piece.is(Status::Hasted)) stride += numbers.hastedStride;
  if (round.tile(piece.at).isRaised) stride += numbers.raisedStride;
  return stride;
}

int defenceOf(const Round& round, const Piece& piece) {
  const Numbers& numbers = round.numbers();
  return talentOf(round, piece).defence + (piece.is(Status::Armoured) ? numbers.armourDefence : 0) +
         (round.tile(piece.at).isRaised ? numbers.raisedDefence : 0);
}

int rangeOf(const Round& round, const Piece& piece, const Card& card) {
  const Aim& aim = card.aims.front();
  if (card.family != Family::Attack || aim.mark == Mark::Self) return aim.range;
  return aim.range + talentOf(round, piece).range +
         (round.tile(piece.at).isRaised ? round.numbers().raisedRange : 0);
}

int powerOf(const Round& round, const Piece& piece) {
  return (piece.is(Status::Empowered) ? round.numbers().empoweredDamage : 0) -
         (piece.is(Status::Weakened) ? round.numbers().weakenedDamage : 0);
}

Terrain footingOf(const Round& round, const Piece& piece, Cell cell) {
  const Terrain terrain = round.tile(cell).terrain;
  return terrain == Terrain::None || terrain == talentOf(round, piece).home ? Terrain::None : terrain;
}

bool meets(const Round& round, const Piece& piece, Condition condition) {
  switch (condition) {
    case Condition::Always: return true;
    case Condition::InWater: return round.tile(piece.at).terrain == Terrain::Water;
    case Condition::Burning: return piece.is(Status::Burning);
    case Condition::Chilled: return piece.is(Status::Chilled);
    case Condition::Poisoned: return piece.is(Status::Poisoned);
    case Condition::Flanked: return neighboursOf(round, piece, opponentOf(piece.side)) >= 2;
    case Condition::Alone: return neighboursOf(round, piece, piece.side) == 0;
    case Condition::Wounded: return 2 * piece.life <= piece.maxLife;
  }
  return false;
}

bool canBeMoved(const Round& round, const Piece& piece, Side mover) {
  return !piece.is(Status::Caged) && (mover == piece.side || !talentOf(round, piece).isSteadfast);
}

int reserveOf(const Round& round, Side side) {
  int extra = 0;
  for (const Piece& piece : round.pieces) {
    if (piece.stands() && piece.side == side) extra = std::max(extra, talentOf(round, piece).reserve);
  }
  return round.numbers().reserve + extra;
}

int lifeOf(const Round& round, Side side) {
  int life = 0;
  for (const Piece& piece : round.pieces) {
    if (piece.side == side && isSorcerer(piece.figure)) life += piece.life;
  }
  return life;
}

Ritual ritualOf(const Round& round, Side side) {
  Ritual ritual;
  for (const Cell rune : round.runes) ritual.sites.add(rune);
  ritual.sites.add(sanctumOf(round.size, opponentOf(side)));
  for (const Cell site : ritual.sites) {
    const Piece* occupant = round.pieceAt(site);
    if (occupant != nullptr && occupant->side == side) ritual.held.add(site);
  }
  return ritual;
}

}  // namespace recre::duel
