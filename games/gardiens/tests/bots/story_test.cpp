#include "games/gardiens/bots/story/story.hpp"

#include <numeric>

#include <gtest/gtest.h>

#include "games/gardiens/bots/player.hpp"
#include "games/gardiens/bots/story/summary.hpp"
#include "games/gardiens/rules/reel.hpp"
#include "games/gardiens/tests/support/shipped.hpp"

namespace recre::gardiens {
namespace {

template <typename Choice>
int countOf(const Recording& recording) {
  return static_cast<int>(std::count_if(
      recording.decisions.begin(), recording.decisions.end(),
      [](const TimedDecision& timed) { return std::holds_alternative<Choice>(timed.decision); }));
}

const RecordedGame& expertGame() {
  static const RecordedGame played = playGame(PlayerKind::Expert, shippedLevel("arene-pixel").setup, 1);
  return played;
}

Story storyOf(const RecordedGame& played) { return tellStory(played.game().setup, played.recording()); }

TEST(AStory, CountsWhatThePlayerDecided) {
  const Recording& recording = expertGame().recording();
  const Story story = storyOf(expertGame());
  EXPECT_EQ(story.deeds.built, countOf<Build>(recording));
  EXPECT_EQ(story.deeds.upgraded, countOf<Upgrade>(recording));
  EXPECT_EQ(story.deeds.meteors, countOf<CallMeteor>(recording));
  EXPECT_EQ(story.deeds.frosts, countOf<CastFrost>(recording));
  EXPECT_EQ(story.deeds.heroOrders, countOf<SendHero>(recording));
  EXPECT_EQ(story.deeds.shockwaves, countOf<Shockwave>(recording));
  EXPECT_GT(story.deeds.combos, 0);
  EXPECT_LE(story.deeds.combos, story.deeds.meteors);
  ASSERT_EQ(story.blessings.size(), expertGame().game().blessings.size());
  EXPECT_EQ(story.blessings[1].afterWave, 10);
  EXPECT_EQ(story.blessings[1].left.size(), 2U);
}

TEST(AStory, SharesOutEveryKillAndAllTheDamage) {
  const Game& game = expertGame().game();
  const Story story = storyOf(expertGame());
  const double total = std::accumulate(game.damage.guardians.begin(), game.damage.guardians.end(),
                                       game.damage.hero + game.damage.meteor);
  int kills = 0;
  for (const Dealer& dealer : story.dealers) {
    kills += dealer.kills;
    const auto kind = findGuardian(game.setup->numbers, dealer.id);
    const double other = dealer.id == heroId ? game.damage.hero : game.damage.meteor;
    EXPECT_NEAR(dealer.share, (kind ? game.damage.guardians[indexOf(*kind)] : other) / total, 1e-9);
  }
  EXPECT_EQ(kills, game.kills);
  ASSERT_EQ(story.waves.size(), static_cast<size_t>(game.wavesHeld + 1));
  EXPECT_LT(story.waves.front().closest, 1);
  EXPECT_NEAR(story.waves.back().closest, 1, 0.01);
}

TEST(AStory, ForgetsAPurchaseThatWasTakenBack) {
  const Recording recording{.decisions = {{0, Build{}}, {0, Upgrade{}}, {0, TakeBack{}}}};
  const Story story = tellStory(shippedLevel("monde1-1").setup, recording);
  EXPECT_EQ(story.deeds.built, 1);
  EXPECT_EQ(story.deeds.upgraded, 0);
  EXPECT_TRUE(story.waves.empty());
}

TEST(ASummary, GroupsByLevelAndLeavesOutWhatDiverged) {
  const auto level = shippedLevel("monde1-3").setup;
  const Story won = storyOf(playGame(PlayerKind::Good, level, 1));
  const Story lost = storyOf(playGame(PlayerKind::BraiseMisplaced, level, 1));
  const Story arena = storyOf(expertGame());
  const Story diverged = tellStory(level, expertGame().recording());
  const auto summaries = summarise({&diverged, &arena, &won, &lost});
  ASSERT_EQ(summaries.size(), 2U);
  const BlessingCount left = summaries[0].blessings.at(arena.blessings[0].left[0]);
  EXPECT_GT(left.offered, left.taken);
  const LevelSummary& summary = summaries[1];
  EXPECT_EQ((std::array{summary.games, summary.won, summary.lost}), (std::array{2, 1, 1}));
  EXPECT_EQ(summary.medianWaves, (won.end.wavesHeld + lost.end.wavesHeld) / 2.0);
  EXPECT_EQ(summary.defeatsByWave, (std::map<int, int>{{lost.end.wavesHeld + 1, 1}}));
}

TEST(AReel, GivesAtAnyStepTheGameThatWasPlayedThere) {
  const auto arena = shippedLevel("arene-pixel").setup;
  std::map<int64_t, std::string, std::greater<>> hashes = {{0, hashOf(startGame(arena, 1))}};
  const RecordedGame real =
      playGame(PlayerKind::Braise, arena, 1, [&](const Game& game, const Events& /*events*/) {
        if (game.steps % 3000 <= 1 || game.phase != Phase::Fighting) hashes[game.steps] = hashOf(game);
      });
  Reel reel(arena, real.recording());
  reel.wind(1000);
  EXPECT_FALSE(reel.whole());
  while (!reel.whole()) reel.wind(1000);
  EXPECT_EQ(reel.whole().value().divergedAt, std::nullopt);
  for (const auto& [step, hash] : hashes) EXPECT_EQ(hashOf(reel.at(step).played().game()), hash) << step;
  EXPECT_EQ(reel.at(-5).played().game().steps, 0);
  EXPECT_EQ(hashOf(reel.at(INT64_MAX).played().game()), hashOf(real.game()));
}

}  // namespace
}  // namespace recre::gardiens
