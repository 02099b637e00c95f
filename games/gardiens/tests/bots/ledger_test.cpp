#include "games/gardiens/bots/story/ledger.hpp"

#include <gtest/gtest.h>

#include "games/gardiens/tests/support/shipped.hpp"

namespace recre::gardiens {
namespace {

std::shared_ptr<const Setup> shippedLevelWith(const std::string& id,
                                              const std::function<void(Level&)>& tweak) {
  Level level = shippedLevel(id).setup->level;
  tweak(level);
  return std::make_shared<const Setup>(shippedContent().numbers, level);
}

TEST(ALedger, AccountsForEveryCoin) {
  for (const char* id : {"monde3-1", "arene-pixel"}) {
    for (const PlayerKind player : {PlayerKind::Good, PlayerKind::Grondin}) {
      const auto setup = shippedLevel(id).setup;
      const Ledger ledger = ledgerOf(player, setup, 1);
      int gold = setup->level.gold;
      for (const WaveLedger& wave : ledger.waves) {
        ASSERT_EQ(wave.goldAtLaunch, gold - wave.spent) << id;
        gold = wave.goldAtLaunch + wave.bounties + wave.bonus + wave.harvest;
      }
      EXPECT_EQ(gold, ledger.end.gold) << id;
    }
  }
}

TEST(ALedger, EndsAtTheGateInTheWaveThatIsLost) {
  const Ledger ledger = ledgerOf(PlayerKind::Braise, shippedLevel("monde1-3").setup, 1);
  ASSERT_EQ(ledger.end.phase, Phase::Lost);
  ASSERT_EQ(ledger.waves.size(), ledger.end.wavesHeld + 1);
  EXPECT_EQ(ledger.waves.back().closestCells, 0);
  EXPECT_GT(ledger.waves.front().closestCells, 0);
  EXPECT_GT(ledger.waves.front().fallCells, ledger.waves.front().closestCells);
}

TEST(ALedger, IsFaithfulToARecordingUntilAChangeTouchesItsGame) {
  const auto setup = shippedLevel("monde1-3").setup;
  const Recording recording = playGame(PlayerKind::Good, setup, 1).recording();
  const auto repainted = shippedLevelWith("monde1-3", [](Level& level) { level.era = Era::Voxel; });
  const auto fuller = shippedLevelWith("monde1-3", [](Level& level) { ++level.waves[1][0].count; });
  EXPECT_TRUE(ledgerOf(recording, repainted).isFaithful);
  EXPECT_FALSE(ledgerOf(recording, fuller).isFaithful);
}

TEST(ADefence, CountsEachMonsterByItsShareOfTheThreatAndGrondinForNothingAgainstFlyers) {
  const Numbers& numbers = shippedContent().numbers;
  const Group walkers = {findMonster(numbers, "gluant").value(), 3};
  const Group flyers = {findMonster(numbers, "voltigeur").value(), 3};
  const auto defenceAgainst = [](const Wave& wave) {
    const auto setup = shippedLevelWith("monde2-4", [&](Level& level) { level.waves = {wave}; });
    return DefenceMeter().defenceIn(ledgerOf(PlayerKind::Grondin, setup, 1), 0);
  };
  const double walkersShare = (44 * 1.15) / (44 * 1.15 + 34 * 1.55);
  EXPECT_GT(defenceAgainst({walkers}), 0);
  EXPECT_EQ(defenceAgainst({flyers}), 0);
  EXPECT_NEAR(defenceAgainst({walkers, flyers}), walkersShare * defenceAgainst({walkers}), 1e-9);
}

}  // namespace
}  // namespace recre::gardiens
