#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "games/gardiens/bots/buyer.hpp"
#include "games/gardiens/bots/dummy.hpp"
#include "games/gardiens/tests/support/match.hpp"
#include "games/gardiens/tests/support/shipped.hpp"

namespace recre::gardiens {
namespace {

using testing::ElementsAre;

// What a player owns when it launches wave 1, pedestal by pedestal. The views, from best to worst,
// are those of pedestals 1, 0, 3, 2 and 4; the last sees under half as much as the first.
std::vector<std::string> openingOf(PlayerKind kind, int gold, size_t waves = 8,
                                   const std::vector<GuardianKind>& late = {}) {
  const Match match(
      {.gold = gold, .waves = std::vector<Wave>(waves, {{gluant}}), .tweak = [&](Numbers&, Level& level) {
         level.pedestals = {{10, 6.5}, {14, 6}, {18, 7.5}, {22, 7}, {26, 7.9}};
         for (const GuardianKind guardian : late) level.arrivals[indexOf(guardian)] = 2;
       }});
  RecordedGame played(match.game().setup, 1);
  Events events;
  Player(kind, played.game()).playStep(played, events);
  std::vector<std::string> owned(5, "-");
  for (const Guardian& guardian : played.game().guardians) {
    owned[indexOf(guardian.pedestal)] =
        played.game().setup->numbers[guardian.kind].id + std::to_string(guardian.level);
  }
  return owned;
}

TEST(ThePlan, GivesTheMixToPedestalsByViewAndTheWorstToAHarvester) {
  EXPECT_THAT(openingOf(PlayerKind::NoUpgrades, 9000),
              ElementsAre("prisme1", "braise1", "etincelle1", "braise1", "pepite1"));
  EXPECT_THAT(openingOf(PlayerKind::Misplaced, 440),
              ElementsAre("etincelle1", "pepite1", "prisme1", "braise1", "braise1"));
}

TEST(ThePlan, SkipsWhatCannotBePaidAndUpgradesOnlyAfterBuilding) {
  EXPECT_THAT(openingOf(PlayerKind::NoUpgrades, 150), ElementsAre("-", "braise1", "-", "braise1", "-"));
  EXPECT_THAT(openingOf(PlayerKind::Braise, 490),
              ElementsAre("braise2", "braise2", "braise1", "braise1", "braise1"));
}

TEST(TheGoodPlayer, SavesUpForAGoodPedestalRatherThanUpgrade) {
  EXPECT_THAT(openingOf(PlayerKind::Good, 325), ElementsAre("prisme1", "braise1", "-", "braise1", "-"));
}

TEST(TheGoodPlayer, BuysAHarvesterOnlyWhileItPays) {
  EXPECT_EQ(openingOf(PlayerKind::Good, 9000, 7).back(), "pepite3");
  EXPECT_EQ(openingOf(PlayerKind::Good, 9000, 6).back(), "braise3");
}

TEST(TheGoodPlayer, UpgradesRatherThanBuildOnAPoorPedestalOrWaitForALateGuardian) {
  EXPECT_THAT(openingOf(PlayerKind::Good, 210, 3, {prisme, etincelle}),
              ElementsAre("-", "braise2", "-", "braise1", "-"));
}

TEST(APlayer, SitsOutALevelThatDoesNotOfferItsGuardian) {
  EXPECT_FALSE(canPlay(PlayerKind::Prisme, *shippedLevel("monde1-3").setup));
  EXPECT_TRUE(canPlay(PlayerKind::Prisme, *shippedLevel("monde3-3").setup));
}

TEST(Power, WeighsEachAbility) {
  const auto power = [](GuardianKind kind) { return powerOf(shippedContent().numbers[kind].levels[0]); };
  EXPECT_NEAR(power(braise), 9 / 0.8, tiny);
  EXPECT_NEAR(power(givrine), 7 / 0.8 * 1.66, tiny);
  EXPECT_NEAR(power(grondin), 24 / 2.3 * 2.2, tiny);
  EXPECT_NEAR(power(etincelle), 9 / 1.1 * 1.6, tiny);
  EXPECT_NEAR(power(bourrasque), (3 + 8 * 1.2 * 1.9) / 2.6, tiny);
  EXPECT_NEAR(power(prisme), 20, tiny);
  EXPECT_EQ(power(pepite), 0);
}

TEST(Dummies, ShowWhatEachGuardianIsGoodFor) {
  const auto against = [](GuardianKind guardian, MonsterKind monster) {
    return tryAgainstDummies(shippedContent().numbers, guardian, 1, monster);
  };
  // A Colosse takes 10.6 s to cross the 4.47 cells in range, which is 13 or 14 fireballs.
  EXPECT_NEAR(against(braise, colosse).damage, 13.5 * 9, 5);
  EXPECT_EQ(against(grondin, voltigeur).damage, 0);
  EXPECT_GT(against(prisme, carapace).lifeShare, 3 * against(braise, carapace).lifeShare);
  EXPECT_EQ(against(braise, gluant).holdFactor, 1);
  EXPECT_GT(against(givrine, gluant).holdFactor, 1.5);
}

TEST(Dummies, FindThatAnUpgradeReturnsAboutAsMuchAsANewGuardian) {
  EXPECT_NEAR(upgradeReturn(shippedContent().numbers, braise, 2), 1, 0.2);
  EXPECT_NEAR(upgradeReturn(shippedContent().numbers, pepite, 3), 1, tiny);
}

}  // namespace
}  // namespace recre::gardiens
