#include "games/duel/rules/motion.hpp"

#include "games/duel/rules/board.hpp"
#include "games/duel/rules/harm.hpp"
#include "games/duel/rules/stats.hpp"
#include "games/duel/rules/traps.hpp"

namespace recre::duel {
namespace {

void relocate(Action action, Piece& piece, Cell to, Gait gait) {
  action.tell(Moved{piece.id, piece.at, to, gait});
  auto& left = action.round.square(piece.at).occupant;
  if (left == piece.id) left.reset();
  action.round.square(to).occupant = piece.id;
  piece.at = to;
}

// Says whether the piece may go on.
bool arrive(Action action, Piece& piece, const ShortList<Cell, 3>& touched) {
  const Cell here = piece.at;
  const bool isInBrambles = footingOf(action.round, piece, here) == Terrain::Brambles;
  if (isInBrambles)
    hurt(action, piece, {.amount = action.round.numbers().brambleDamage, .harm = Harm::Brambles});
  soakIn(action, piece);
  bool isCaught = false;
  for (const Cell cell : touched) {
    if (!piece.stands() || piece.at != here) return false;
    if (const Trap* trap = trapAt(action.round, cell, opponentOf(piece.side))) {
      isCaught = rollAgainst(action, *trap, piece) || isCaught;
    }
  }
  return piece.stands() && piece.at == here && !isCaught && !isInBrambles;
}

bool stepTo(Action action, Piece& piece, Cell to, Gait gait) {
  // A talent that was set off on the way may have changed the board.
  if (!isVacant(action.round, to)) return false;
  const auto touched = cellsTouched(piece.at, to);
  relocate(action, piece, to, gait);
  return arrive(action, piece, touched);
}

bool isSafeFor(const Round& round, const Piece& piece, Cell cell) {
  const Terrain footing = footingOf(round, piece, cell);
  return isVacant(round, cell) && footing != Terrain::Fire && footing != Terrain::Brambles &&
         footing != Terrain::Spores && visibleTrapAt(round, cell, opponentOf(piece.side)) == nullptr;
}

int squaredGap(Cell from, Cell to) {
  return (from.x - to.x) * (from.x - to.x) + (from.y - to.y) * (from.y - to.y);
}

}  // namespace

void walk(Action action, Piece& piece, const Route& route) {
  if (talentOf(action.round, piece).flies) return leap(action, piece, route.steps.back().to, Gait::Flight);
  for (const Step& step : route.steps) {
    if (!stepTo(action, piece, step.to, step.isSlide ? Gait::Slide : Gait::Step)) return;
  }
}

bool dash(Action action, Piece& piece, Cell towards) {
  if (!piece.stands() || !areAligned(piece.at, towards)) return false;
  const Cell heading = headingOf(piece.at, towards);
  const Cell goal = action.round.square(towards).occupant ? shifted(towards, heading, -1) : towards;
  while (piece.at != goal) {
    if (!stepTo(action, piece, shifted(piece.at, heading), Gait::Slide)) break;
  }
  return piece.stands() && piece.at == goal;
}

void push(Action action, Piece& piece, Cell heading, int cells) {
  const Round& round = action.round;
  for (int step = 0; step < cells && heading != Cell{}; ++step) {
    const Cell next = shifted(piece.at, heading);
    if (!isVacant(round, next) || isClimb(round, piece.at, next)) {
      const bool isChasm = round.contains(next) && round.tile(next).terrain == Terrain::Chasm;
      hurt(action, piece,
           {.amount = isChasm ? round.numbers().chasmDamage : round.numbers().collisionDamage,
            .harm = isChasm ? Harm::Chasm : Harm::Collision,
            .from = shifted(piece.at, heading, -1)});
      return;
    }
    if (!stepTo(action, piece, next, Gait::Pushed)) return;
  }
}

void pull(Action action, Piece& piece, Cell towards, int cells) {
  for (int step = 0; step < cells; ++step) {
    const Cell next = shifted(piece.at, headingOf(piece.at, towards));
    if (isClimb(action.round, piece.at, next) || !stepTo(action, piece, next, Gait::Pushed)) return;
  }
}

void leap(Action action, Piece& piece, Cell to, Gait gait) {
  relocate(action, piece, to, gait);
  land(action, piece);
}

void flee(Action action, Piece& piece, Cell threat, int cells) {
  if (piece.is(Status::Rooted)) return;
  Cell refuge = piece.at;
  for (const Cell cell : cellsAround(action.round, piece.at, cells)) {
    const bool isFurther = squaredGap(cell, threat) > squaredGap(refuge, threat);
    if (isFurther && isSafeFor(action.round, piece, cell)) refuge = cell;
  }
  if (refuge != piece.at) leap(action, piece, refuge, cells > 1 ? Gait::Teleport : Gait::Flight);
}

void swapPlaces(Action action, Piece& first, Piece& second) {
  const Cell left = first.at;
  relocate(action, first, second.at, Gait::Teleport);
  relocate(action, second, left, Gait::Teleport);
  land(action, first);
  if (second.at == left) land(action, second);
}

void land(Action action, Piece& piece) { arrive(action, piece, {piece.at}); }

void soakIn(Action action, Piece& piece) {
  if (!piece.stands()) return;
  const Round& round = action.round;
  const Terrain footing = footingOf(round, piece, piece.at);
  if (round.tile(piece.at).terrain == Terrain::Water) setStatus(action, piece, Status::Burning, 0);
  if (footing == Terrain::Spores) giveStatus(action, piece, Status::Poisoned, round.numbers().sporeTurns);
  if (footing == Terrain::Fire)
    hurt(action, piece, {.amount = round.numbers().fireDamage, .harm = Harm::Fire});
}

}  // namespace recre::duel
