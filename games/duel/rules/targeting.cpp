#include "games/duel/rules/targeting.hpp"

#include <algorithm>

#include "games/duel/rules/effects.hpp"
#include "games/duel/rules/stats.hpp"

namespace recre::duel {
namespace {

using Verdict = std::optional<Refusal>;

Verdict unless(bool isSound, Refusal refusal) { return isSound ? std::nullopt : Verdict(refusal); }

bool movesItsCaster(const Card& card, const Effect& effect) {
  const bool leaps = effect.verb == Verb::Teleport || effect.verb == Verb::Fly;
  return (leaps && effect.whom == Whom::Caster) || effect.verb == Verb::Dash ||
         (effect.verb == Verb::Swap && card.aims.size() == 1);
}

Verdict checkRoomFor(const Round& round, const Piece& caster, const Card& card) {
  if (card.family == Family::Reaction)
    return unless(!round.hand(caster.id).reaction, Refusal::ReactionAlreadySet);
  if (card.family == Family::Trap) {
    const auto isOwn = [&](const Trap& trap) { return trap.owner == caster.side; };
    const auto laid = std::count_if(round.traps.begin(), round.traps.end(), isOwn);
    return unless(static_cast<size_t>(laid) < maxTraps, Refusal::TooManyTraps);
  }
  const auto isOwn = [&](const PendingOmen& pending) { return pending.omen.owner == caster.side; };
  const auto pending = std::count_if(round.omens.begin(), round.omens.end(), isOwn);
  return unless(static_cast<size_t>(pending) < maxOmens, Refusal::TooManyOmens);
}

Verdict checkMark(const Round& round, const Piece& caster, Mark mark, Cell cell) {
  const Piece* piece = round.pieceAt(cell);
  const bool isFoe = piece != nullptr && piece->side != caster.side;
  switch (mark) {
    case Mark::Self: return unless(piece == &caster, Refusal::NeedsSelf);
    case Mark::Ally: return unless(piece != nullptr && !isFoe, Refusal::NeedsAlly);
    case Mark::Cell: return std::nullopt;
    case Mark::Vacant:
      if (piece != nullptr) return Refusal::Occupied;
      return unless(isVacant(round, cell), Refusal::Chasm);
    case Mark::Foe:
      if (!isFoe) return Refusal::NeedsFoe;
      break;
    case Mark::Piece:
      if (piece == nullptr) return Refusal::NeedsPiece;
      break;
  }
  return unless(!isFoe || !piece->is(Status::Veiled), Refusal::Veiled);
}

Verdict checkReach(const Round& round, const Piece& caster, const Aim& aim, Cell origin, Cell cell) {
  if (distance(origin, cell) > aim.range) return Refusal::OutOfRange;
  if (aim.isStraight && !areAligned(origin, cell)) return Refusal::NotStraight;
  const bool needsSight = aim.needsSight && !talentOf(round, caster).seesAll;
  return unless(!needsSight || isInSight(round, origin, cell), Refusal::NoSight);
}

bool isRunClear(const Round& round, Cell from, Cell to) {
  const Cell heading = headingOf(from, to);
  for (int step = 1; step < distance(from, to); ++step) {
    if (!isVacant(round, shifted(from, heading, step))) return false;
  }
  return true;
}

// What an effect asks of the cell being chosen, beyond the card's aim.
Verdict checkSuits(const Round& round, const Piece& caster, const Card& card, const Effect& effect,
                   Cell cell) {
  const Piece* piece = round.pieceAt(cell);
  const bool isMovable = piece == nullptr || canBeMoved(round, *piece, caster.side);
  const Verdict ownRoots = piece == &caster ? checkFreeToMove(caster) : std::nullopt;
  const bool isOnCell = effect.whom == Whom::Target || effect.whom == Whom::All;
  switch (effect.verb) {
    case Verb::Teleport:
    case Verb::Fly:
      if (effect.whom != Whom::Target) return std::nullopt;
      return isMovable ? ownRoots : Refusal::Immovable;
    case Verb::Swap:
      if (card.aims.size() == 1 && piece == &caster) return Refusal::SameTarget;
      return isMovable ? ownRoots : Refusal::Immovable;
    case Verb::Dash: return unless(isRunClear(round, caster.at, cell), Refusal::PathBlocked);
    case Verb::Raise:
      if (!isOnCell) return std::nullopt;
      if (round.tile(cell).terrain == Terrain::Chasm) return Refusal::Chasm;
      return unless(!round.tile(cell).isRaised, Refusal::AlreadyRaised);
    case Verb::Cover:
      return unless(!isOnCell || effect.terrain != Terrain::Chasm || canSink(round.square(cell)),
                    Refusal::CannotSink);
    case Verb::Dispel:
      return unless(card.spell.area.shape != Shape::Single || hasAnythingToDispel(round, cell),
                    Refusal::NothingToDispel);
    default: return std::nullopt;
  }
}

Aim nextAim(const Round& round, const Piece& caster, const Card& card, const Targets& chosen) {
  Aim aim = card.aims[chosen.size()];
  if (chosen.empty()) aim.range = rangeOf(round, caster, card);
  return aim;
}

}  // namespace

Verdict checkActor(const Round& round, PieceId id) {
  if (round.outcome) return Refusal::RoundOver;
  if (static_cast<size_t>(id) >= round.pieces.size() || !round.piece(id).stands())
    return Refusal::NoSuchPiece;
  if (round.piece(id).side != round.toPlay) return Refusal::NotYourPiece;
  return unless(!round.piece(id).is(Status::Stunned), Refusal::Stunned);
}

Verdict checkFreeToMove(const Piece& piece) {
  if (piece.is(Status::Caged)) return Refusal::Caged;
  return unless(!piece.is(Status::Rooted), Refusal::Rooted);
}

Verdict checkPlayable(const Round& round, const Piece& caster, CardId card) {
  if (!isSorcerer(caster.figure) || !round.hand(caster.id).cards.contains(card)) return Refusal::NotInHand;
  const Card& played = round.content->card(card);
  if (profileOf(round, caster).isCurse) return Refusal::Cursed;
  if (played.family == Family::Attack && caster.is(Status::Caged)) return Refusal::Caged;
  if (played.cost > round.pointsOf(caster.side)) return Refusal::NotEnoughPoints;
  if (!played.actsAtOnce()) return checkRoomFor(round, caster, played);
  for (const Effect& effect : played.spell.effects) {
    if (movesItsCaster(played, effect) && checkFreeToMove(caster)) return checkFreeToMove(caster);
    if (effect.verb == Verb::Summon && !canSummon(round, caster.side)) return Refusal::TooManyFamiliars;
    if (effect.verb == Verb::Sacrifice && caster.life <= effect.amount) return Refusal::TooLittleLife;
  }
  return std::nullopt;
}

Verdict checkTarget(const Round& round, const Piece& caster, const Card& card, const Targets& chosen,
                    Cell cell) {
  if (!round.contains(cell)) return Refusal::OffBoard;
  if (chosen.contains(cell)) return Refusal::SameTarget;
  const Aim aim = nextAim(round, caster, card, chosen);
  if (const auto refusal = checkMark(round, caster, aim.mark, cell)) return refusal;
  if (const auto refusal = checkReach(round, caster, aim, chosen.empty() ? caster.at : chosen[0], cell)) {
    return refusal;
  }
  if (card.family == Family::Trap) {
    const bool isFree = trapAt(round, cell, caster.side) == nullptr &&
                        visibleTrapAt(round, cell, opponentOf(caster.side)) == nullptr;
    return unless(isFree, Refusal::AlreadyTrapped);
  }
  if (!card.actsAtOnce()) return std::nullopt;
  for (const Effect& effect : card.spell.effects) {
    if (const auto refusal = checkSuits(round, caster, card, effect, cell)) return refusal;
  }
  return std::nullopt;
}

Cells cellsWithinAim(const Round& round, const Piece& caster, const Card& card, const Targets& chosen) {
  const Aim aim = nextAim(round, caster, card, chosen);
  const Cell origin = chosen.empty() ? caster.at : chosen[0];
  Cells cells;
  for (const Cell cell : cellsAround(round, origin, aim.range)) {
    if (!aim.isStraight || areAligned(origin, cell)) cells.add(cell);
  }
  return cells;
}

Cells targetsAfter(const Round& round, const Piece& caster, const Card& card, const Targets& chosen) {
  Cells targets;
  const auto consider = [&](Cell cell) {
    if (!checkTarget(round, caster, card, chosen, cell)) targets.add(cell);
  };
  const Mark mark = card.aims[chosen.size()].mark;
  if (mark == Mark::Vacant || mark == Mark::Cell) {
    for (const Cell cell : cellsWithinAim(round, caster, card, chosen)) consider(cell);
    return targets;
  }
  for (const Piece& piece : round.pieces) {
    if (piece.stands()) consider(piece.at);
  }
  return targets;
}

Verdict checkStrike(const Round& round, const Piece& piece, Cell target) {
  const auto& blow = profileOf(round, piece).blow;
  if (!blow) return Refusal::NoBlow;
  if (piece.is(Status::Caged)) return Refusal::Caged;
  if (piece.hasStruck) return Refusal::AlreadyStruck;
  if (!round.contains(target)) return Refusal::OffBoard;
  if (const auto refusal = checkMark(round, piece, Mark::Foe, target)) return refusal;
  return checkReach(round, piece, {.mark = Mark::Foe, .range = blow->range}, piece.at, target);
}

Verdict checkDisarm(const Round& round, const Piece& piece, Cell trap) {
  if (visibleTrapAt(round, trap, opponentOf(piece.side)) == nullptr) return Refusal::NoTrapThere;
  if (!isSorcerer(piece.figure)) return Refusal::NotASorcerer;
  return unless(distance(piece.at, trap) <= 1, Refusal::NotAdjacent);
}

}  // namespace recre::duel
