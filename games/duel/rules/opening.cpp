#include "games/duel/rules/opening.hpp"

#include <algorithm>
#include <cassert>
#include <span>

#include "games/duel/rules/action.hpp"
#include "games/duel/rules/board.hpp"
#include "games/duel/rules/hands.hpp"
#include "games/duel/rules/turns.hpp"

namespace recre::duel {
namespace {

constexpr size_t smallestTeamWithTwoRunes = 3;

// Rubis's: its back row from the sanctum outwards, leaving the sanctum free, then the next row.
Cells startingCells(int size) {
  const Cell sanctum = sanctumOf(size, Side::Rubis);
  Cells cells;
  for (int y = size - 1; y >= size - 2; --y) {
    for (int rank = 0; rank < size; ++rank) {
      const Cell cell = cellAt(sanctum.x + (rank % 2 == 0 ? rank / 2 : -(rank + 1) / 2), y);
      if (cell != sanctum) cells.add(cell);
    }
  }
  return cells;
}

void markSites(Round& round, int runes) {
  const int size = round.size;
  if (runes == 2) {
    const Cell west = cellAt((size - 1) / 2 - 1, size / 2);
    round.runes = {west, mirrored(west, size)};
  } else {
    // An even board has no middle cell: the side that plays second gets the nearer one.
    const Cell south = cellAt(size / 2, size / 2);
    round.runes = {round.first == Side::Myrtille ? south : mirrored(south, size)};
  }
  for (const Cell rune : round.runes) round.square(rune).tile.site = Site::Rune;
  round.square(sanctumOf(size, Side::Rubis)).tile.site = Site::RubisSanctum;
  round.square(sanctumOf(size, Side::Myrtille)).tile.site = Site::MyrtilleSanctum;
}

void dealHand(Round& round, const Piece& sorcerer, std::span<const CardId> cards) {
  Hand& hand = round.hand(sorcerer.id);
  hand.cards = {};
  for (const CardId card : cards) hand.cards.add(card);
  hand.pile = placesOutOfHand(round.content->profile(sorcerer.figure), hand.cards);
  round.tally(sorcerer.id).held = static_cast<int8_t>(cards.size());
}

void place(Round& round, const Placement& placement) {
  const Profile& profile = round.content->profile(placement.figure);
  Piece& piece = addPiece(round, placement.side, placement.figure, placement.at, profile.life);
  piece.life = piece.formerLife =
      static_cast<int8_t>(std::min(placement.life.value_or(profile.life), profile.life));
  if (!isSorcerer(piece.figure)) return;
  dealHand(round, piece, {profile.deck.data(), static_cast<size_t>(round.numbers().startingCards)});
  round.hand(piece.id).reaction = placement.reaction;
  if (placement.reaction) ++round.tally(piece.id).secrets;
}

void place(Round& round, const TrapSight& trap) {
  const auto isOwner = [&](const Piece& piece) { return piece.side == trap.owner; };
  const Piece* caster = std::find_if(round.pieces.begin(), round.pieces.end(), isOwner);
  assert(caster != round.pieces.end());
  round.traps.add(
      {trap.at, trap.owner, caster->id, trap.card, static_cast<int8_t>(trap.threshold), 0, trap.isHidden});
  if (trap.isHidden) ++round.tally(caster->id).secrets;
}

}  // namespace

Opening usualOpening(int size, const Teams& teams, Side first, uint32_t seed) {
  Opening opening = {.size = size,
                     .runes = teams[0].size() >= smallestTeamWithTwoRunes ? 2 : 1,
                     .first = first,
                     .seed = seed};
  const Cells cells = startingCells(size);
  for (const Side side : {Side::Rubis, Side::Myrtille}) {
    const std::vector<Figure>& team = teams[static_cast<size_t>(side)];
    for (size_t rank = 0; rank < team.size(); ++rank) {
      opening.pieces.push_back(
          {side, team[rank], side == Side::Rubis ? cells[rank] : mirrored(cells[rank], size)});
    }
  }
  return opening;
}

Teams dealTeams(const Content& content, int sorcerers, Random& random) {
  std::vector<Figure> left = content.grimoire;
  assert(left.size() >= 2 * static_cast<size_t>(sorcerers));
  Teams teams;
  for (size_t pick = 0; pick < 2 * static_cast<size_t>(sorcerers); ++pick) {
    const auto chosen = left.begin() + random.below(static_cast<int>(left.size()));
    teams[pick % 2].push_back(*chosen);
    left.erase(chosen);
  }
  return teams;
}

Round startRound(const Content& content, const Opening& opening) {
  Round round = {.content = &content,
                 .size = opening.size,
                 .first = opening.first,
                 .toPlay = opening.first,
                 .dice = Random(opening.seed, 1),
                 .shuffles = {Random(opening.seed, 2), Random(opening.seed, 3)}};
  markSites(round, opening.runes);
  for (const PlacedTile& placed : opening.tiles) {
    round.square(placed.at).tile.terrain = placed.terrain;
    round.square(placed.at).tile.isRaised = placed.isRaised;
  }
  for (const Placement& placement : opening.pieces) place(round, placement);
  for (const TrapSight& trap : opening.traps) place(round, trap);
  beginTurn({round}, opening.points.value_or(content.numbers.firstTurnPoints));
  for (size_t index = 0; index < opening.pieces.size(); ++index) {
    if (const auto& cards = opening.pieces[index].hand) dealHand(round, round.pieces[index], *cards);
  }
  return round;
}

}  // namespace recre::duel
