#include <gtest/gtest.h>

#include "games/gardiens/bots/tuning/tune.hpp"
#include "games/gardiens/tests/support/shipped.hpp"

namespace recre::gardiens {
namespace {

using tuning::Draft;
using tuning::Lever;

constexpr TuneAllowance brief = {.toReach = 20'000'000};

Tuning tuningOf(const Level& level, Difficulty target, TuneAllowance allowance = {.toImprove = 0}) {
  TuneJob job(std::make_shared<const Setup>(shippedContent().numbers, level), target, allowance);
  while (job.advance()) {
  }
  return job.result();
}

Level shortLevel() {
  Level level = shippedLevel("monde1-2").setup->level;
  level.waves.resize(2);
  return level;
}

class TuningTo : public testing::TestWithParam<Difficulty> {};

TEST_P(TuningTo, GivesTheVerdictOnTheUsualSeedsAndOnThoseThatItNames) {
  Level level = shortLevel();
  level.gold = 0;
  const Tuning tuning = tuningOf(level, GetParam());
  EXPECT_EQ(tuning.before, Verdict::TooHard);
  EXPECT_FALSE(tuning.obstacle);
  level.gold = tuning.draft.value().gold;
  level.waves = tuning.draft.value().waves;
  const auto setup = std::make_shared<const gardiens::Setup>(shippedContent().numbers, level);
  EXPECT_EQ(balanceOf(setup).verdict, verdictFor(GetParam()));
  EXPECT_EQ(balanceOf(setup, tuning.confirmedOn).verdict, verdictFor(GetParam()));
  EXPECT_GT(tuning.confirmedOn.firstSeed, 6);
}

INSTANTIATE_TEST_SUITE_P(EachDifficulty, TuningTo,
                         testing::Values(Difficulty::Tutorial, Difficulty::Easy, Difficulty::Normal));

TEST(Tuning, LeavesAloneALevelThatIsAlreadyThere) {
  const Level level = shippedLevel("monde1-1").setup->level;
  const Tuning tuning = tuningOf(level, Difficulty::Tutorial);
  EXPECT_EQ(distanceBetween({level.gold, level.waves}, tuning.draft.value()), 0);
}

TEST(Tuning, NamesTheWaveThatNobodyCanHold) {
  Level level = shortLevel();
  level.pedestals = {{-100, -100}};
  level.waves.resize(1);
  const Tuning tuning = tuningOf(level, Difficulty::Normal);
  EXPECT_FALSE(tuning.draft);
  EXPECT_EQ(tuning.obstacle.value().code, "tune-cannot-hold");
  EXPECT_EQ(tuning.obstacle.value().path, "vagues[0]");
}

TEST(Tuning, NamesThePlayerWhomNothingTellsFromTheGoodOne) {
  Level level = shortLevel();
  level.pedestals.resize(1);
  level.waves = {{{.count = 1}}};
  std::fill(level.arrivals.begin() + 1, level.arrivals.end(), std::nullopt);
  const Problem obstacle = tuningOf(level, Difficulty::Normal, brief).obstacle.value();
  EXPECT_EQ(obstacle.code, "tune-cannot-stop");
  EXPECT_EQ(obstacle.parameters, (Parameters{{"player", "braise"}}));
}

TEST(Tuning, SaysSoWhenItsAllowanceEndsBeforeItsFirstAttempt) {
  const Tuning tuning = tuningOf(shortLevel(), Difficulty::Normal, {.toReach = 1});
  EXPECT_EQ(tuning.obstacle.value().code, "tune-too-long");
}

TEST(Tuning, BlamesNoWaveWhileAttemptsAreLeft) {
  Level level = shortLevel();
  level.pedestals = {{-100, -100}};
  level.waves.resize(1);
  EXPECT_EQ(tuningOf(level, Difficulty::Normal, {.toReach = 3'000'000}).obstacle.value().code,
            "tune-too-long");
}

TEST(Tuning, JudgesTheLevelAsItIsOneGameAtATime) {
  TuneJob job(shippedLevel("monde1-1").setup, Difficulty::Tutorial);
  int advances = 0;
  while (job.advance()) ++advances;
  EXPECT_EQ(advances, 7 * (3 + 9));  // Players, then the usual seeds and the fresh ones.
}

TEST(ALever, NeverEmptiesAGroupNorAddsABossNorOutgrowsTheFormat) {
  const Level level = shippedLevel("monde2-4").setup->level;
  const Numbers& numbers = shippedContent().numbers;
  const Draft original = {level.gold, level.waves};
  const size_t last = original.waves.size() - 1;
  for (const bool toughens : {false, true}) {
    for (const Lever& lever : leversOn(original, last, toughens)) {
      const Draft once = pull(numbers, original, lever, tuning::lastNotch);
      const Draft twice = pull(numbers, once, lever, tuning::lastNotch);
      int monsters = 0;
      for (const Group& group : twice.waves[last]) {
        monsters += group.count * familySize(numbers, group.kind);
        EXPECT_GE(group.count, 1);
        EXPECT_LE((group.count - 1) * group.spacingSeconds, 90);
        EXPECT_TRUE(!numbers[group.kind].boss || group.count == 1);
      }
      EXPECT_LE(monsters, 300);
    }
  }
}

}  // namespace
}  // namespace recre::gardiens
