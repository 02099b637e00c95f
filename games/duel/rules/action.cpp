#include "games/duel/rules/action.hpp"

#include <algorithm>

namespace recre::duel {

Standee standeeOf(const Piece& piece) {
  return {piece.id, piece.side, piece.figure,  piece.form,
          piece.at, piece.life, piece.maxLife, piece.statuses};
}

TrapSight sightOf(const Trap& trap) {
  return {trap.at, trap.owner, trap.card, trap.threshold, trap.isHidden};
}

Piece& addPiece(Round& round, Side side, Figure figure, Cell at, int life) {
  const auto id = static_cast<PieceId>(round.pieces.size());
  const auto full = static_cast<int8_t>(life);
  round.pieces.add({.id = id,
                    .side = side,
                    .figure = figure,
                    .at = at,
                    .life = full,
                    .maxLife = full,
                    .formerLife = full});
  round.square(at).occupant = id;
  return round.piece(id);
}

void setStatus(Action action, Piece& piece, Status status, int amount) {
  const int before = piece.amountOf(status);
  if (amount == before) return;
  piece.statuses[static_cast<size_t>(status)] = static_cast<int8_t>(amount);
  action.tell(StatusChanged{piece.id, status, before, amount});
}

void giveStatus(Action action, Piece& piece, Status status, int amount) {
  const int before = piece.amountOf(status);
  if (status == Status::Burning && action.round.tile(piece.at).terrain == Terrain::Water) return;
  setStatus(action, piece, status,
            status == Status::Shielded ? std::min(before + amount, action.round.numbers().maxShield)
                                       : std::max(before, amount));
}

void setForm(Action action, Piece& piece, std::optional<Figure> form, int turns) {
  piece.formTurns = static_cast<int8_t>(turns);
  if (piece.form == form) return;
  piece.form = form;
  action.tell(Transformed{piece.id, form});
}

void heal(Action action, Piece& piece, int amount) {
  const int gained = std::min(amount, piece.maxLife - piece.life);
  if (gained <= 0 || !piece.stands() || piece.is(Status::Poisoned)) return;
  piece.life = static_cast<int8_t>(piece.life + gained);
  action.tell(Healed{piece.id, gained});
}

void setTile(Action action, Cell cell, const Tile& tile) {
  if (action.round.tile(cell) == tile) return;
  action.round.square(cell).tile = tile;
  action.tell(TileChanged{cell, tile});
}

void removeTrap(Action action, const Trap& trap, bool hasSprung) {
  action.tell(TrapRemoved{trap.at, trap.owner, hasSprung});
  action.round.traps.remove(trap);
}

void gainPoints(Action action, Side side, int amount) {
  Round& round = action.round;
  const Numbers& numbers = round.numbers();
  const bool isNow = side == round.toPlay;
  const int counted = isNow ? round.received : round.pointsOf(side) + numbers.pointsPerTurn;
  const int gained = std::min(amount, numbers.maxPoints - counted);
  if (gained <= 0) return;
  round.pointsOf(side) += gained;
  if (isNow) round.received += gained;
  action.tell(PointsChanged{side, gained});
}

}  // namespace recre::duel
