#include "engine/search/conformance.hpp"

#include <utility>

#include <gtest/gtest.h>

#include "games/duel/bots/bots.hpp"
#include "games/duel/bots/searchable.hpp"
#include "games/duel/rules/board.hpp"
#include "games/duel/tests/support/shipped.hpp"

namespace recre::duel {
namespace {

template <typename List>
auto anyOf(const List& list, Random& random) {
  return list[static_cast<size_t>(random.below(static_cast<int>(list.size())))];
}

Cell cellNear(Cell centre, Random& random) {
  const int across = random.below(9) - 4;
  return shifted(centre, cellAt(across, random.below(9) - 4));
}

// Mostly near misses. A trap's discards are the suggested ones, since the list holds no other choice.
Decision anyDecision(const Round& round, Random& random) {
  const Piece piece = anyOf(round.pieces, random);
  const PieceId id = random.chance(0.03) ? PieceId{200} : piece.id;
  const Cell cell = random.chance(0.4) ? anyOf(round.pieces, random).at : cellNear(piece.at, random);
  switch (random.below(8)) {
    case 0: return EndTurn{};
    case 1: return Strike{id, cell};
    case 2: return Disarm{id, round.traps.empty() ? cell : anyOf(round.traps, random).at, random.chance(0.5)};
    case 3:
    case 4: return Walk{id, cell};
    default: break;
  }
  Play play{id, static_cast<CardId>(random.below(256)), {cell}};
  if (random.chance(0.2)) play.targets.add(cellNear(cell, random));
  if (isSorcerer(piece.figure) && !round.hand(piece.id).cards.empty() && random.chance(0.9)) {
    play.card = anyOf(round.hand(piece.id).cards, random);
    if (random.chance(0.3)) play.discards = spareCards(round, piece.id, play.card, 1);
  }
  return play;
}

void changeHand(Round& round, const Piece& sorcerer, Random& random) {
  const std::vector<CardId>& deck = round.content->profile(sorcerer.figure).deck;
  Hand& hand = round.hand(sorcerer.id) = {};
  hand.pile = static_cast<uint16_t>(random.below(1 << deck.size()));
  for (int count = random.below(6); count > 0; --count) hand.cards.add(anyOf(deck, random));
  if (random.chance(0.5)) hand.reaction = round.content->findCard("mirror");
}

// The other side's hands and reactions, its thresholds, where its hidden traps are, the dice and all draws.
void changeSecrets(Round& round, search::Player player, Random& random) {
  const Side other = opponentOf(static_cast<Side>(player));
  round.dice = Random(random.next());
  for (Random& shuffle : round.shuffles) shuffle = Random(random.next());
  const auto traps = std::exchange(round.traps, {});
  for (Trap trap : traps) {
    if (trap.owner == other) trap.threshold = static_cast<int8_t>(lowestThreshold + random.below(3));
    if (trap.owner != other || !trap.isHidden) round.traps.add(trap);
  }
  for (const Piece& piece : round.pieces) {
    if (piece.side != other || !isSorcerer(piece.figure)) continue;
    changeHand(round, piece, random);
    const Cell cell = cellNear(anyOf(round.pieces, random).at, random);
    if (round.traps.size() < maxTraps && isVacant(round, cell) && trapAt(round, cell, other) == nullptr)
      round.traps.add(
          {cell, other, piece.id, round.content->findCard("sticky-rune").value_or(CardId{}), 3, 0, true});
  }
}

Round dealtRound(int sorcerers, int size, uint32_t seed) {
  Random random(seed);
  const Teams teams = dealTeams(*shippedContent(), sorcerers, random);
  return startRound(*shippedContent(), usualOpening(size, teams, static_cast<Side>(seed % 2), seed));
}

TEST(Duel, PassesTheConformanceTestWithEveryTeamSizeOnEveryBoard) {
  const Searchable rules;
  const search::Probes<Searchable> probes{
      .anyMove = anyDecision, .changeSecrets = changeSecrets, .anyMovesPerState = 3, .legalMovesPerState = 1};
  for (int sorcerers = 1; sorcerers <= maxTeam; ++sorcerers) {
    for (int size = minBoardSize; size <= maxBoardSize; ++size) {
      const auto seed = static_cast<uint32_t>(sorcerers * 100 + size);
      EXPECT_EQ(search::Conformance(rules, probes, seed).firstBreach(dealtRound(sorcerers, size, seed)),
                std::nullopt)
          << sorcerers << " a side, on a board of " << size;
    }
  }
}

TEST(Bots, DecideLegallyOnTheSmallestAndTheMostCrowdedBoards) {
  for (const auto& [sorcerers, size] : {std::pair{1, maxBoardSize}, {3, 8}, {maxTeam, minBoardSize}}) {
    Round round = dealtRound(sorcerers, size, 1);
    for (uint32_t seed = 0; !round.outcome; ++seed) {
      const auto bot = static_cast<Bot>(seed % botIds.size());
      ASSERT_TRUE(Searchable::apply(round, think(bot, observe(round, round.toPlay), seed, 3)));
    }
  }
}

}  // namespace
}  // namespace recre::duel
