#include "games/gardiens/bots/story/flexible_reader.hpp"

#include <functional>

#include <gtest/gtest.h>

#include "games/gardiens/bots/player.hpp"
#include "games/gardiens/formats/recording_format.hpp"
#include "games/gardiens/rules/step.hpp"
#include "games/gardiens/tests/support/shipped.hpp"

namespace recre::gardiens {
namespace {

using SharedSetup = std::shared_ptr<const Setup>;

struct Reread {
  RecordedGame played;
  Departures departures;
};

Reread reread(SharedSetup setup, const Recording& recording) {
  FlexibleReader reader(std::move(setup), recording);
  for (Events events; reader.advance(events);) events.clear();
  return {reader.played(), reader.departures()};
}

SharedSetup changed(const SharedSetup& setup, const std::function<void(Numbers&, Level&)>& change) {
  Numbers numbers = setup->numbers;
  Level level = setup->level;
  change(numbers, level);
  return std::make_shared<const Setup>(std::move(numbers), std::move(level));
}

void expectTheSameGame(const Scenario& scenario, const RecordedGame& real) {
  const Reread again = reread(scenario.setup, real.recording());
  EXPECT_EQ(hashOf(again.played.game()), hashOf(real.game()));
  EXPECT_TRUE(writeRecording(scenario, again.played.recording()) ==
              writeRecording(scenario, real.recording()));
  EXPECT_EQ(again.departures, Departures{});
}

template <typename Choice>
std::vector<int64_t> stepsOf(const Recording& recording) {
  std::vector<int64_t> steps;
  for (const TimedDecision& timed : recording.decisions) {
    if (std::holds_alternative<Choice>(timed.decision)) steps.push_back(timed.step);
  }
  return steps;
}

Build braiseOn(int pedestal) {
  return {static_cast<PedestalId>(pedestal), findGuardian(shippedContent().numbers, "braise").value()};
}

// The first level, where the first wave is so slow that it lasts minutes.
SharedSetup longWave(int gold) {
  return changed(shippedLevel("monde1-1").setup, [=](Numbers& numbers, Level& level) {
    level.gold = gold;
    for (MonsterType& monster : numbers.monsters) {
      monster.life = 1;
      monster.bounty = 70;
    }
    level.waves.front() = {{.count = 8, .spacingSeconds = 20}};
  });
}

TEST(TheFlexibleReader, GivesExactlyTheRealGameWhenNothingChanged) {
  uint32_t seed = 0;
  for (const std::string& id : builtInLevels(shippedContent().campaign)) {
    const Scenario scenario = shippedLevel(id);
    for (size_t index = 0; index < playerNames.size(); ++index) {
      const auto player = static_cast<PlayerKind>(index);
      // Every player in the arena, and a different third of them in each other level.
      if ((++seed % 3 != 0 && !scenario.setup->level.survival) || !canPlay(player, *scenario.setup)) continue;
      SCOPED_TRACE(id + " " + std::string(playerNames[index]));
      expectTheSameGame(scenario, playGame(player, scenario.setup, seed));
    }
  }
}

TEST(TheFlexibleReader, GivesExactlyAGameWithEveryDecisionWhereverItWasLeft) {
  const RecordingFile file =
      valueOf(readRecording(platform::readFile("games/gardiens/tests/fixtures/recording_format_1.json")));
  Playback playback(file.scenario.setup, file.recording);
  int move = 0;
  for (Events events; playback.advance(events); events.clear()) {
    const bool isEarlyBreak = playback.played().game().wavesHeld < 3 && isIdle(playback.played().game());
    if (++move % 20011 == 0 || isEarlyBreak) expectTheSameGame(file.scenario, playback.played());
  }
  expectTheSameGame(file.scenario, playback.played());
}

TEST(TheFlexibleReader, WaitsForLongerWavesAndDoesNotWaitForShorterOnes) {
  const SharedSetup setup = shippedLevel("monde1-2").setup;
  const RecordedGame real = playGame(PlayerKind::Good, setup, 1);
  for (const double delay : {100.0, -100.0}) {
    const auto delayed = changed(setup, [=](Numbers& numbers, Level& level) {
      for (MonsterType& monster : numbers.monsters) monster.life /= 2;
      for (Wave& wave : level.waves)
        wave.back().delaySeconds = std::max(wave.back().delaySeconds + delay, 0.0);
    });
    const Reread other = reread(delayed, real.recording());
    EXPECT_EQ(other.played.game().phase, Phase::Won);
    EXPECT_EQ(other.played.game().steps > real.game().steps, delay > 0);
    EXPECT_EQ(other.played.recording().decisions.size(), real.recording().decisions.size());
    EXPECT_EQ(other.departures, Departures{});
  }
}

TEST(TheFlexibleReader, BuysAsSoonAsTheGoldComesWithoutHoldingUpTheWave) {
  const Recording script{
      .steps = 9000,
      .decisions = {{0, braiseOn(0)}, {0, braiseOn(1)}, {0, Upgrade{PedestalId{1}}}, {0, LaunchWave{}}}};
  const Reread other = reread(longWave(70), script);
  const Recording& done = other.played.recording();
  EXPECT_EQ(stepsOf<LaunchWave>(done), std::vector<int64_t>{0});
  ASSERT_EQ(stepsOf<Upgrade>(done).size(), 1U);
  EXPECT_GT(stepsOf<Build>(done).back(), 0);
  EXPECT_GT(stepsOf<Upgrade>(done).back(), stepsOf<Build>(done).back());
  EXPECT_EQ(other.departures, Departures{.late = 2});
}

TEST(TheFlexibleReader, GivesUpAPurchaseAfterAMinute) {
  const auto dear = changed(longWave(70), [](Numbers& numbers, Level& /*level*/) {
    numbers.guardians[indexOf(braiseOn(0).kind)].levels[1].price = 350;  // Five monsters: 80 s and more.
  });
  const Recording script{.steps = 9000, .decisions = {{0, braiseOn(0)}, {0, Upgrade{}}, {0, LaunchWave{}}}};
  const Reread other = reread(dear, script);
  EXPECT_GE(other.played.game().gold, 350);
  EXPECT_EQ(other.departures, Departures{.dropped = 1});
}

TEST(TheFlexibleReader, NeverMakesAPurchaseThatWasTakenBackOrSold) {
  const Recording script{.steps = 9000,
                         .decisions = {{0, braiseOn(0)},
                                       {0, Upgrade{}},
                                       {0, TakeBack{}},
                                       {0, braiseOn(1)},
                                       {0, LaunchWave{}},
                                       {1, Sell{PedestalId{1}}}}};
  const Game game = reread(longWave(70), script).played.game();
  ASSERT_EQ(game.guardians.size(), 1U);
  EXPECT_EQ(game.guardians.front().level, 1);
}

TEST(TheFlexibleReader, DropsThePowersThatAreNotReady) {
  const SharedSetup arena = shippedLevel("arene-pixel").setup;
  const auto slow =
      changed(arena, [](Numbers& numbers, Level& /*level*/) { numbers.powers.frost.rechargeSeconds = 2; });
  const Recording script{
      .steps = 300,
      .decisions = {{0, LaunchWave{}}, {10, CastFrost{}}, {100, CastFrost{}}, {200, CastFrost{}}}};
  const Reread other = reread(slow, script);
  EXPECT_EQ(stepsOf<CastFrost>(other.played.recording()), (std::vector<int64_t>{10, 200}));
  EXPECT_EQ(other.departures, Departures{.dropped = 1});
}

TEST(TheFlexibleReader, ChoosesABlessingWhereThePlayerHadNoneOrAnother) {
  const SharedSetup arena = shippedLevel("arene-pixel").setup;
  const RecordedGame real = playGame(PlayerKind::NoUpgrades, arena, 1);
  const auto generous =
      changed(arena, [](Numbers& numbers, Level& /*level*/) { numbers.survival.wavesPerBlessing = 2; });
  const Reread other = reread(generous, real.recording());
  EXPECT_GE(other.played.game().wavesHeld, 10);
  EXPECT_GE(other.departures.replaced, 4);
}

TEST(TheFlexibleReader, PlaysALostWaveToItsEndAndStopsThere) {
  const SharedSetup setup = shippedLevel("monde1-3").setup;
  const RecordedGame real = playGame(PlayerKind::BraiseMisplaced, setup, 1);
  ASSERT_EQ(real.game().phase, Phase::Lost);
  const auto gentle = changed(setup, [](Numbers& numbers, Level& /*level*/) {
    for (MonsterType& monster : numbers.monsters) monster.life /= 10;
  });
  EXPECT_EQ(reread(gentle, real.recording()).played.game().wavesHeld, real.game().wavesHeld + 1);
}

}  // namespace
}  // namespace recre::gardiens
