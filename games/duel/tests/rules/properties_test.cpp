#include <set>
#include <utility>

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "engine/core/hash.hpp"
#include "engine/core/lists.hpp"
#include "games/duel/formats/recording_format.hpp"
#include "games/duel/rules/board.hpp"
#include "games/duel/tests/support/shipped.hpp"
#include "games/duel/tests/support/trial.hpp"

namespace recre::duel {
namespace {

constexpr std::array bothSides = {Side::Rubis, Side::Myrtille};

// Calls `visit(round, decision)` before each decision of some random rounds, on boards small enough to fight.
template <typename Visit>
void playRandomRounds(const Content& content, int rounds, Visit visit) {
  Random random(7);
  for (int game = 0; game < rounds && !testing::Test::HasFailure(); ++game) {
    const Teams teams = dealTeams(content, 1 + (game * 3 + 3) % maxTeam, random);
    Round round = startRound(content, usualOpening(6 + game % 3, teams, bothSides[game % 2], random.next()));
    while (!round.outcome && !testing::Test::HasFailure()) {
      const Decision decision = randomDecision(round, random);
      visit(std::as_const(round), decision);
      applyLegal(round, decision);
    }
  }
}

bool isSoundPiece(const Round& round, const Piece& piece) {
  if (!piece.stands()) return piece.life == 0;
  return piece.life <= piece.maxLife && round.pieceAt(piece.at) == &piece &&
         round.tile(piece.at).terrain != Terrain::Chasm;
}

TEST(RandomPlay, KeepsTheBoardSoundAndEachSidesTableauFollowsItsEvents) {
  const Content& content = *shippedContent();
  std::set<CardId> played;
  playRandomRounds(content, 30, [&](const Round& before, const Decision& decision) {
    Round after = before;
    Events events;
    ASSERT_EQ(decide(after, decision, events), std::nullopt);
    if (const auto* play = std::get_if<Play>(&decision)) played.insert(play->card);
    for (const Side side : bothSides) {
      Tableau tableau = tableauOf(observe(before, side));
      for (const Event& event : seenBy(content, events, side)) advance(tableau, event);
      ASSERT_TRUE(tableau == tableauOf(observe(after, side)));
      ASSERT_TRUE(after.pointsOf(side) >= 0 && after.pointsOf(side) <= content.numbers.maxPoints);
    }
    for (const Piece& piece : after.pieces) ASSERT_TRUE(isSoundPiece(after, piece));
  });
  EXPECT_GT(played.size(), content.cards.size() * 3 / 4);
}

TEST(RandomPlay, GivesASideTheSameChoicesWhateverIsHiddenFromIt) {
  Random random(3);
  std::vector<Decision> real;
  std::vector<Decision> other;
  int differing = 0;
  playRandomRounds(*shippedContent(), 8, [&](const Round& round, const Decision& decision) {
    const Observation observation = observe(round, round.toPlay);
    const Round guess = sampleRound(observation, random);
    differing += static_cast<int>(guess.traps != round.traps);
    ASSERT_TRUE(observe(guess, round.toPlay) == observation);
    legalDecisions(round, real);
    for (const Round* world : {&guess, &observation.known}) {
      legalDecisions(*world, other);
      ASSERT_TRUE(other == real);
      ASSERT_EQ(costOf(*world, decision), costOf(round, decision));
    }
  });
  EXPECT_GT(differing, 0);
}

// The other side's hands are swapped for a guess, and the same decision is made in both worlds.
TEST(RandomPlay, TellsASideTheSameWhateverCardsTheOtherHolds) {
  Random random(4);
  playRandomRounds(*shippedContent(), 6, [&](const Round& round, const Decision& decision) {
    const Side side = round.toPlay;
    const Round guess = sampleRound(observe(round, side), random);
    std::array<Round, 2> worlds = {round, round};
    for (const Piece& piece : round.pieces) {
      if (piece.side == side || !isSorcerer(piece.figure)) continue;
      worlds[1].hand(piece.id) = {guess.hand(piece.id).cards, guess.hand(piece.id).pile,
                                  round.hand(piece.id).reaction};
    }
    std::array<Events, 2> events;
    for (size_t world = 0; world < 2; ++world)
      ASSERT_EQ(decide(worlds[world], decision, events[world]), std::nullopt);
    ASSERT_TRUE(observe(worlds[0], side) == observe(worlds[1], side));
    ASSERT_EQ(seenBy(*round.content, events[0], side).size(), seenBy(*round.content, events[1], side).size());
  });
}

std::vector<Decision> attemptsLike(const Round& round, const Decision& decision) {
  std::vector<Decision> attempts;
  const auto* play = std::get_if<Play>(&decision);
  const auto* walk = std::get_if<Walk>(&decision);
  for (const Cell cell : cellsAround(round, {}, round.size)) {
    if (walk != nullptr) {
      attempts.insert(attempts.end(),
                      {Walk{walk->piece, cell}, Strike{walk->piece, cell}, Disarm{walk->piece, cell}});
    } else if (play != nullptr) {
      Play other = *play;
      other.targets[other.targets.size() - 1] = cell;
      attempts.emplace_back(other);
    }
  }
  return attempts;
}

TEST(RandomPlay, ListsExactlyWhatCheckAcceptsAndSearchesAsItPlays) {
  std::vector<Decision> legal;
  playRandomRounds(*shippedContent(), 3, [&](const Round& round, const Decision& decision) {
    legalDecisions(round, legal);
    for (const Decision& attempt : attemptsLike(round, decision)) {
      ASSERT_EQ(isAmong(attempt, legal), !check(round, attempt));
    }
    std::array<Round, 2> copies = {round, round};
    Events events;
    ASSERT_EQ(decide(copies[0], decision, events), std::nullopt);
    applyLegal(copies[1], decision);
    ASSERT_TRUE(copies[0] == copies[1]);
  });
}

// The cards are those that the fixture carries. If this changes, so have the rules: raise `rulesVersion`.
TEST(RandomPlay, EndsOnThePinnedHash) {
  const Match fixture =
      valueOf(readRecording(platform::readFile("games/duel/tests/fixtures/recording_format_1.json")));
  Hasher hasher;
  playRandomRounds(fixture.content(), 12, [&](const Round& round, const Decision& decision) {
    if (std::holds_alternative<EndTurn>(decision)) hasher.add(seedOf(hashOf(round)));
  });
  EXPECT_EQ(hasher.hex(), "c10a2706629eb3f2");
}

}  // namespace
}  // namespace recre::duel
