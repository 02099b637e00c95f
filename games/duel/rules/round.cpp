#include "games/duel/rules/round.hpp"

#include "engine/core/hash.hpp"

namespace recre::duel {
namespace {

template <typename Value>
int codeOf(const std::optional<Value>& value) {
  return value ? static_cast<int>(*value) : -1;
}

void addPieces(Hasher& hasher, const Round& round) {
  hasher.add(round.pieces.size());
  for (const Piece& piece : round.pieces) {
    hasher.add(piece.side, piece.figure, codeOf(piece.form), piece.formTurns, piece.at.x, piece.at.y,
               piece.life, piece.maxLife, piece.formerLife, piece.hasStruck);
    for (const int8_t amount : piece.statuses) hasher.add(amount);
    if (!isSorcerer(piece.figure)) continue;
    const Hand& hand = round.hand(piece.id);
    const Tally& tally = round.tally(piece.id);
    hasher.add(hand.cards.size(), hand.pile, codeOf(hand.reaction), tally.played, tally.held, tally.secrets);
    for (const CardId card : hand.cards) hasher.add(card);
  }
}

}  // namespace

// Recordings hold this hash: the list of fields never changes.
std::string hashOf(const Round& round) {
  Hasher hasher;
  hasher.add(round.size, round.first, round.toPlay, round.turn, round.points[0], round.points[1],
             round.received, round.dice.state(), round.shuffles[0].state(), round.shuffles[1].state());
  if (round.outcome) hasher.add(codeOf(round.outcome->winner), round.outcome->victory);
  for (int index = 0; index < round.size * round.size; ++index) {
    const Square& square = round.squares[static_cast<size_t>(index)];
    hasher.add(square.tile.terrain, square.tile.turnsLeft, square.tile.isRaised, square.tile.site,
               square.coveredBy);
  }
  addPieces(hasher, round);
  hasher.add(round.traps.size(), round.omens.size());
  for (const Trap& trap : round.traps) {
    hasher.add(trap.at.x, trap.at.y, trap.owner, trap.caster, trap.card, trap.threshold, trap.power,
               trap.isHidden);
  }
  for (const auto& [omen, caster, power] : round.omens) {
    hasher.add(omen.at.x, omen.at.y, omen.owner, omen.card, caster, power);
  }
  return hasher.hex();
}

}  // namespace recre::duel
