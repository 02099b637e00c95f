#include "games/gardiens/bots/balance.hpp"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "engine/tests/support/problems.hpp"
#include "games/gardiens/tests/support/match.hpp"
#include "games/gardiens/tests/support/shipped.hpp"

namespace recre::gardiens {
namespace {

using testing::Contains;

const PlayerRecord& recordOf(const Balance& balance, PlayerKind kind) {
  for (const PlayerRecord& record : balance.players) {
    if (record.kind == kind) return record;
  }
  throw std::runtime_error("that player sat out");
}

Balance balanceWith(const std::string& id, const std::function<void(Level&)>& tweak) {
  Level level = shippedLevel(id).setup->level;
  tweak(level);
  return balanceOf(std::make_shared<const Setup>(shippedContent().numbers, level), {.games = 1});
}

class ShippedLevel : public testing::TestWithParam<const char*> {};

TEST_P(ShippedLevel, ReachesItsTargetOnTheUsualSeedsAndOnOthers) {
  const auto setup = shippedLevel(GetParam()).setup;
  for (const uint32_t firstSeed : {1U, 1000U}) {
    const Balance balance = balanceOf(setup, {.firstSeed = firstSeed});
    EXPECT_EQ(balance.verdict, verdictFor(setup->level.difficulty)) << firstSeed;
    EXPECT_EQ(recordOf(balance, PlayerKind::Good).wins, 3) << firstSeed;
    if (setup->level.difficulty == Difficulty::Normal) {
      EXPECT_FALSE(recordOf(balance, PlayerKind::NoUpgrades).winsMostly());
    } else {
      for (const BeginnerRecord& beginner : balance.beginners) EXPECT_GE(beginner.held, 30);
    }
  }
}

INSTANTIATE_TEST_SUITE_P(Campaign, ShippedLevel,
                         testing::Values("monde1-1", "monde1-2", "monde1-3", "monde1-4", "monde2-1",
                                         "monde2-2", "monde2-3", "monde2-4", "monde3-1", "monde3-2",
                                         "monde3-3", "monde3-4", "essai"));

TEST(TheArena, RewardsSkillAndLetsNobodyHoldForEver) {
  const Balance balance = balanceOf(shippedLevel("arene-pixel").setup);
  const auto waves = [&](PlayerKind kind) { return recordOf(balance, kind).usualWaves(); };
  EXPECT_EQ(balance.verdict, std::nullopt);
  EXPECT_NEAR(waves(PlayerKind::NoUpgrades), 16, 2);
  EXPECT_NEAR(waves(PlayerKind::Good), 27, 1);
  EXPECT_NEAR(waves(PlayerKind::Expert), 34, 2);
}

TEST(AVerdict, MovesWithTheGoldAndSaysWhichWay) {
  const Balance poor = balanceWith("monde1-3", [](Level& level) { level.gold = 70; });
  EXPECT_EQ(poor.verdict, Verdict::TooHard);
  EXPECT_FALSE(poor.met);
  EXPECT_THAT(summaries(poor.advice),
              testing::ElementsAre(": good-player-loses", "vagues[0]: wave-is-a-wall"));

  const Balance brief = balanceWith("monde1-3", [](Level& level) {
    level.gold = 5000;
    level.waves.resize(1);
  });
  EXPECT_EQ(brief.verdict, Verdict::VeryEasy);
  EXPECT_THAT(summaries(brief.advice),
              testing::ElementsAre(": easier-than-target", ": won-without-upgrades", ": never-troubled"));

  const Balance stern = balanceWith("monde1-3", [](Level& level) { level.difficulty = Difficulty::Easy; });
  EXPECT_THAT(summaries(stern.advice), Contains(": harder-than-target"));
}

TEST(TheBeginner, IsTrappedByAHarvesterOnSaleAtWaveOne) {
  const Balance balance = balanceWith("monde3-2", [](Level& level) {
    level.arrivals[indexOf(pepite)] = 1;
    level.gold = 220;
  });
  ASSERT_EQ(balance.beginners.size(), 2U);
  EXPECT_EQ(balance.beginners[1].firstBuy, pepite);
  EXPECT_EQ(balance.beginners[1].trials, 60);
  EXPECT_THAT(summaries(balance.advice), Contains("vagues[0]: beginner-trapped"));
}

TEST(AnArenaThatEndsAtOnce, GetsAdvice) {
  const Balance balance = balanceWith("arene-pixel", [](Level& level) { level.waves[1][0].strength = 1000; });
  EXPECT_THAT(summaries(balance.advice), testing::ElementsAre(": arena-too-short", ": arena-hides-skill"));
}

TEST(Trials, GiveTheSameResultInAnyOrder) {
  const auto setup = shippedLevel("monde1-2").setup;
  BalanceJob job(setup, {.games = 1});
  for (size_t trial = job.trialCount(); trial-- > 0;) job.run(trial);
  const Balance inOrder = balanceOf(setup, {.games = 1});
  EXPECT_EQ(job.result().steps, inOrder.steps);
  EXPECT_EQ(job.result().closestCells, inOrder.closestCells);
}

}  // namespace
}  // namespace recre::gardiens
