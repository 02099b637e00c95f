#include <set>

#include <gmock/gmock.h>

#include "games/camping/tests/game/table.hpp"

namespace recre::camping {
namespace {

using testing::ElementsAre;

TEST(Defense, TakesAFreePitchThenAddsToItUpToNine) {
  Table table;
  table.play(defense(4), 7);
  EXPECT_THAT(table.strengths({7}), ElementsAre(4));
  table.pass();
  table.play(defense(3), 7);
  EXPECT_THAT(table.strengths({7}), ElementsAre(7));
  table.pass();
  table.play(defense(3), 7);
  EXPECT_THAT(table.strengths({7}), ElementsAre(9));
}

TEST(Attack, WeakensAnEnemyPitchWhichIsFreeAgainAtZero) {
  Table table;
  table.put(3, red, 5);
  table.put(4, red, 1);
  table.play(attaque(3), 3);
  EXPECT_THAT(table.strengths({3, 4}), ElementsAre(-2, -1));
  table.pass();
  table.play(attaque(4), 3);
  EXPECT_EQ(table.site.pitches[3], Pitch{});
  EXPECT_THAT(table.strengths({4}), ElementsAre(-1));
}

TEST(Glasses, AreFilledByBibineAndDrainedByAttacksDownToZero) {
  Table table;
  table.play(bibine(5), ownGlass);
  table.play(attaque(2), enemyGlass);
  EXPECT_THAT(table.site.glasses.values, ElementsAre(3, 0));
  table.pass();
  table.play(attaque(4), enemyGlass);
  EXPECT_THAT(table.site.glasses.values, ElementsAre(0, 0));
}

TEST(Moves, AreRefusedWithTheirReasonAndChangeNothing) {
  Table table;
  table.put(0, red, 1);
  table.put(1, blue, maxStrength);
  EXPECT_EQ(table.attempt(defense(1), 0), Refusal::PitchIsEnemys);
  EXPECT_EQ(table.attempt(defense(1), 1), Refusal::PitchIsFull);
  EXPECT_EQ(table.attempt(defense(1), ownGlass), Refusal::DefenseNeedsPitch);
  for (const Target target : {1, 2, ownGlass})
    EXPECT_EQ(table.attempt(attaque(1), target), Refusal::AttackNeedsEnemy);
  EXPECT_EQ(table.attempt(attaque(1), enemyGlass), Refusal::GlassIsEmpty);
  for (const Target target : {0, 1, 2, enemyGlass})
    EXPECT_EQ(table.attempt(bibine(1), target), Refusal::BibineNeedsOwnGlass);
  for (const Target target : {-1, targetCount})
    EXPECT_EQ(table.attempt(defense(1), target), Refusal::NoSuchTarget);
  for (const int slot : {-1, handSize})
    EXPECT_EQ(check(table.content, table.game, {slot, bin}), Refusal::NoSuchCard);
}

TEST(Bin, TakesAnyCardAndCostsTheMove) {
  for (const Face face : {defense(2), attaque(2), bibine(2)}) {
    Table table;
    table.play(face, bin);
    EXPECT_EQ(table.site, Site{.toMove = red});
  }
}

TEST(Drawing, ReplacesOnlyTheCardPlayedAndComesFromTheWholeList) {
  const Content& content = shippedContent();
  std::set<CardId> drawn;
  for (uint32_t seed = 0; seed < 500; ++seed) {
    Game game = startGame(content, {.seed = seed});
    ByCamper<Hand> expected = game.hands;
    ASSERT_EQ(decide(content, game, {2, bin}), std::nullopt);
    drawn.insert(expected[blue][2] = game.hands[blue][2]);
    ASSERT_EQ(game.hands, expected);
  }
  EXPECT_EQ(drawn.size(), content.cards.size());
}

TEST(Storm, FiresOnAFullGlassAndClearsTheStrongestEnemyPitches) {
  Table table;
  table.put(0, red, 2);
  table.put(1, red, 2);
  table.put(2, red, 8);
  table.put(3, blue, 9);
  table.play(bibine(9), ownGlass);
  EXPECT_EQ(table.count<SpecialFired>(), 0);
  table.pass();
  table.play(bibine(3), ownGlass);
  EXPECT_EQ(table.count<SpecialFired>(), 1);
  EXPECT_THAT(table.strengths({0, 1, 2, 3}), ElementsAre(0, -2, 0, 9));
  EXPECT_EQ(table.site.glasses[blue], 0);
  table.pass();
  table.play(bibine(10), ownGlass);
  EXPECT_THAT(table.strengths({0, 1, 2, 3}), ElementsAre(0, 0, 0, 9));
}

TEST(Headache, CostsTheEnemyTurnsWhichStillGoBy) {
  Table table;
  table.site.specials[blue] = Special::Headache;
  table.play(bibine(10), ownGlass);
  EXPECT_EQ(table.count<Skipped>(), 1);
  EXPECT_EQ(table.site.toMove, blue);
  table.pass();
  EXPECT_EQ(table.site.toMove, blue);
  table.pass();
  EXPECT_EQ(table.site.toMove, red);
  EXPECT_EQ(table.site.turn, 3);
}

TEST(Petanque, EmptiesTheEnemyGlassAndLeavesARefill) {
  Table table;
  table.site.specials[blue] = Special::Petanque;
  table.site.glasses[red] = 9;
  table.play(bibine(10), ownGlass);
  EXPECT_THAT(table.site.glasses.values, ElementsAre(4, 0));
}

TEST(Stakes, DoubleAtTheHighSeasonAndThenRiseByOne) {
  Table table;
  std::vector<int> rises;
  while (!table.site.outcome) {
    table.pass();
    if (table.count<StakesRose>() > 0)
      rises.push_back(table.site.turn * 10 + stakesOf(table.content.tuning, table.site.turn));
  }
  EXPECT_THAT(rises, ElementsAre(202, 303, 404, 505));
}

TEST(Stakes, RiseAtTheTurnAnnounced) {
  const Table table;
  const Tuning& tuning = table.content.tuning;
  for (int turn = 1; turn <= tuning.closingTurn; ++turn) {
    const int next = nextStakesTurn(tuning, turn);
    EXPECT_EQ(stakesOf(tuning, next - 1), stakesOf(tuning, turn)) << turn;
    EXPECT_EQ(stakesOf(tuning, next), stakesOf(tuning, turn) + 1) << turn;
  }
}

TEST(HighSeason, AnAttackKeepsWhatItEmptiesAndRollsOnToTheNearestPitches) {
  Table table;
  table.site.turn = 20;
  table.put(10, red, 3);
  table.put(9, blue, 5);
  table.put(11, red, 2);
  table.put(19, red, 5);
  table.play(attaque(4), 10);  // 8 points: 3 here, 1 for the free pitch above, 2 to the right, 2 below.
  EXPECT_THAT(table.strengths({10, 1, 9, 11, 19, 0}), ElementsAre(1, 1, 5, 1, -3, 0));
}

TEST(HighSeason, MultipliesAttacksOnGlassesTooAndNoOtherCard) {
  Table table;
  table.site.turn = 30;
  table.play(bibine(5), ownGlass);
  table.play(attaque(1), enemyGlass);
  table.play(defense(2), 0);
  EXPECT_EQ(table.site.glasses[blue], 2);
  EXPECT_THAT(table.strengths({0, 1}), ElementsAre(2, 0));
}

TEST(Victory, GoesToWhoeverHoldsAllTwentySevenPitches) {
  Table table;
  for (Target pitch = 2; pitch < 27; ++pitch) table.put(pitch, blue, 1);
  table.play(defense(1), 0);
  EXPECT_EQ(table.site.outcome, std::nullopt);
  table.pass();
  table.play(defense(1), 1);
  EXPECT_EQ(table.site.outcome, (Outcome{blue, Ending::AllPitches}));
  EXPECT_EQ(table.attempt(defense(1), bin), Refusal::GameOver);
}

TEST(Closing, ComesAfterBothMovesOfTheLastTurnAndCountsPitchesNotStrength) {
  for (const int redPitches : {1, 2}) {
    Table table;
    table.site.turn = 50;
    table.play(defense(9), 0);
    EXPECT_EQ(table.site.outcome, std::nullopt);
    table.put(redPitches, red, 1);
    table.play(defense(1), 1);
    EXPECT_EQ(table.site.outcome,
              (Outcome{redPitches == 2 ? std::optional(red) : std::nullopt, Ending::Closing}));
  }
}

}  // namespace
}  // namespace recre::camping
