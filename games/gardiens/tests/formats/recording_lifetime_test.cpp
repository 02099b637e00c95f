// A recording stays small, and outlives what it was played with.
#include <filesystem>
#include <set>

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "engine/core/step_clock.hpp"
#include "engine/tests/support/problems.hpp"
#include "games/gardiens/bots/player.hpp"
#include "games/gardiens/formats/recording_format.hpp"
#include "games/gardiens/formats/recording_walks.hpp"
#include "games/gardiens/tests/support/shipped.hpp"

namespace recre::gardiens {
namespace {

using testing::ElementsAre;

// The good player, with a second hand that sends the hero at the monsters every two seconds (he sends
// him back, which makes an order a second), leaps when it can, and takes back purchases.
RecordedGame playBusily(const Scenario& arena, int waves) {
  RecordedGame played(arena.setup, 1);
  const Game& game = played.game();
  Player player(PlayerKind::Good, game);
  Random hand(1);
  Events events;
  while (game.wavesHeld < waves && !isOver(game)) {
    if (game.phase == Phase::Preparing && !played.decide(Upgrade{}, events))
      std::ignore = played.decide(TakeBack{}, events);
    player.playStep(played, events);
    if (game.steps % (2 * stepsPerSecond) != 1) continue;
    const Aim near = aimAt(game.monsters.empty() ? game.hero->position : game.monsters.front().position);
    const Aim aim = {near.x + hand.below(201) - 100, near.y + hand.below(201) - 100};
    if (played.decide(Leap{aim}, events)) std::ignore = played.decide(SendHero{aim}, events);
  }
  return played;
}

DataFolder shippedWith(const std::string& path, const std::string& from, const std::string& to) {
  return [=](const std::string& wanted) {
    DataFile file = shippedFolder()(wanted);
    if (wanted == path) file.bytes = replaced(file.bytes.value(), from, to);
    return file;
  };
}

TEST(TwentyFiveWaves, FitInTwentyFiveKilobytesForABusyPlayer) {
  const Scenario arena = shippedLevel("arene-pixel");
  const RecordedGame played = playBusily(arena, 25);
  ASSERT_EQ(played.game().wavesHeld, 25);
  ASSERT_GT(played.recording().decisions.size(), static_cast<size_t>(played.game().steps / stepsPerSecond));
  const std::string text = writeRecording(arena, played.recording());
  EXPECT_LE(text.size(), 25000U);

  const RecordingFile file = valueOf(readRecording({"game.json", text}));
  const Replayed replayed = replay(file.scenario.setup, file.recording);
  EXPECT_EQ(replayed.divergedAt, std::nullopt);
  EXPECT_EQ(hashOf(replayed.played.game()), hashOf(played.game()));
}

TEST(PackedWalks, KeepTheirPlaceAmongTheDecisionsOfTheirStep) {
  Recording recording{.steps = 100000000};
  for (int order = 0; order < 400; ++order) {
    const Aim aim = aimAt(Vec2{farthestAim, -order / 7.0} * (order % 2 == 0 ? 1.0 : -1.0));
    const int64_t step = order == 399 ? recording.steps : order / 3;
    recording.decisions.push_back({step, order % 5 == 0 ? Decision(Leap{aim}) : Decision(SendHero{aim})});
  }
  const std::string text = writeRecording(shippedLevel("arene-pixel"), recording);
  ASSERT_THAT(text, testing::HasSubstr("marches"));
  const auto spell = [](const Recording& spelt) {
    std::vector<std::array<int64_t, 4>> rows;
    for (const auto& [step, decision] : spelt.decisions) {
      const bool leaps = std::holds_alternative<Leap>(decision);
      const Aim to = leaps ? std::get<Leap>(decision).to : std::get<SendHero>(decision).to;
      rows.push_back({step, leaps ? 1 : 0, to.x, to.y});
    }
    return rows;
  };
  EXPECT_EQ(spell(valueOf(readRecording({"game.json", text})).recording), spell(recording));
}

TEST(PackedWalks, AreBase64VlqAndRefusedWhenDamaged) {
  EXPECT_EQ(packWalks({{16, SendHero{{1, -1}}}, {16, SendHero{{124, -1}}}}), "gBCDA2HA");
  const std::string start = writeRecording(shippedLevel("arene-pixel"), {.steps = 20});
  // Cut short, a stray sign, back in time, an endless number, out of reach, after the last step.
  for (const std::string damaged : {"gBC", "gB!D", "DAA", "gggggggBAA", "AggggBA", "gCAA"}) {
    const std::string text = R"({"marches":")" + damaged + R"(",)" + start.substr(1);
    EXPECT_THAT(summaries(readRecording({"game.json", text}).report.errors),
                ElementsAre("marches: damaged-walks"))
        << damaged;
  }
}

TEST(ARecording, PlaysExactlyAfterItsLevelOrANumberChanges) {
  const std::string level = levelPath("monde1-1");
  const Scenario before = shippedLevel("monde1-1");
  const RecordedGame played = playGame(PlayerKind::Good, before.setup, 3);
  const std::string text = writeRecording(before, played.recording());

  for (const DataFolder& changed : {shippedWith(level, R"("or": )", R"("or": 1)"),
                                    shippedWith("numbers.json", R"("pv": 44)", R"("pv": 60)")}) {
    const Scenario today = valueOf(loadScenario(valueOf(loadContent(changed)), changed(level)));
    const RecordingFile file = valueOf(readRecording({"game.json", text}));
    ASSERT_TRUE(replay(today.setup, file.recording).divergedAt) << "the change must matter";
    const Replayed replayed = replay(file.scenario.setup, file.recording);
    EXPECT_EQ(replayed.divergedAt, std::nullopt);
    EXPECT_EQ(hashOf(replayed.played.game()), hashOf(played.game()));
  }
}

// This fails when a rule changes with no branch for older games, or a version comes with no fixture.
TEST(ARecording, OfEveryVersionOfTheRulesPlaysExactlyByItsOwn) {
  std::set<int> versions;
  for (const auto& entry : std::filesystem::directory_iterator("games/gardiens/tests/fixtures")) {
    if (!entry.path().filename().string().starts_with("recording_")) continue;
    const RecordingFile file = valueOf(readRecording(platform::readFile(entry.path())));
    EXPECT_FALSE(file.recording.checks.empty()) << entry.path();
    EXPECT_EQ(replay(file.scenario.setup, file.recording).divergedAt, std::nullopt) << entry.path();
    versions.insert(file.scenario.setup->rules);
  }
  EXPECT_EQ(versions.size(), static_cast<size_t>(rulesVersion));
}

TEST(ARecording, IsWrittenWithTheVersionThatItsGameBeganUnder) {
  Scenario scenario = shippedLevel("monde1-1");
  scenario.setup = std::make_shared<const gardiens::Setup>(scenario.setup->numbers, scenario.setup->level, 7);
  EXPECT_THAT(writeRecording(scenario, {}), testing::HasSubstr(R"("regles":7,)"));
}

}  // namespace
}  // namespace recre::gardiens
