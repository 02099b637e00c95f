#include <gtest/gtest.h>

#include "games/gardiens/rules/stats.hpp"
#include "games/gardiens/rules/step.hpp"
#include "games/gardiens/tests/support/match.hpp"
#include "games/gardiens/tests/support/shipped.hpp"

namespace recre::gardiens {
namespace {

const Wave oneGluant = {{.kind = gluant, .strength = 0.1}};

TEST(TestCast, MatchesTheShippedIds) {
  const Numbers& numbers = shippedContent().numbers;
  std::string ids;
  for (const auto kind : {braise, givrine, grondin, etincelle, bourrasque, pepite, prisme})
    ids += numbers[kind].id + " ";
  for (const auto kind : {gluant, filou, cuirasse, voltigeur, gigogne, colosse, carapace, taupe, dragon})
    ids += numbers[kind].id + " ";
  EXPECT_EQ(ids,
            "braise givrine grondin etincelle bourrasque pepite prisme "
            "gluant filou cuirasse voltigeur gigogne colosse carapace taupe dragon ");
}

TEST(Building, CostsItsPriceAndTakesThePedestal) {
  Match match({.gold = 200});
  match.play(Build{firstPedestal, grondin});
  EXPECT_EQ(match.gold(), 80);
  EXPECT_EQ(match.attempt(Build{firstPedestal, braise}), Refusal::PedestalTaken);
}

TEST(Building, IsRefusedOneCoinShortAndChangesNothing) {
  Match match({.gold = 69});
  const auto before = match.hash();
  EXPECT_EQ(match.attempt(Build{firstPedestal, braise}), Refusal::NotEnoughGold);
  EXPECT_EQ(match.hash(), before);
}

TEST(Building, NeedsAPedestalThatIsAwake) {
  Match match;
  EXPECT_EQ(match.attempt(Build{PedestalId{3}, braise}), Refusal::NoSuchPedestal);
  EXPECT_EQ(match.attempt(Build{PedestalId{200}, braise}), Refusal::NoSuchPedestal);
}

TEST(Building, IsAllowedDuringAWave) {
  Match match;
  match.play(LaunchWave{});
  EXPECT_EQ(match.attempt(Build{firstPedestal, braise}), std::nullopt);
}

TEST(Arrivals, AGuardianOfWaveTwoComesOnceWaveOneIsOver) {
  Match match({.waves = {oneGluant, oneGluant}, .tweak = [](Numbers&, Level& level) {
                 level.arrivals[indexOf(givrine)] = 2;
                 level.arrivals[indexOf(grondin)].reset();
               }});
  match.play(Build{firstPedestal, braise});
  match.play(LaunchWave{});
  EXPECT_EQ(match.attempt(Build{secondPedestal, givrine}), Refusal::NotArrivedYet);
  EXPECT_EQ(match.until<event::GuardianArrived>().kind, givrine);
  EXPECT_EQ(match.attempt(Build{secondPedestal, givrine}), std::nullopt);
  EXPECT_EQ(match.attempt(Build{thirdPedestal, grondin}), Refusal::NotOffered);
}

TEST(Upgrading, CostsEachLevelsPriceAndStopsAtThree) {
  Match match({.gold = 250});
  EXPECT_EQ(match.attempt(Upgrade{firstPedestal}), Refusal::PedestalEmpty);
  match.play(Build{firstPedestal, braise});
  match.play(Upgrade{firstPedestal});
  EXPECT_EQ(match.gold(), 110);
  match.play(Upgrade{firstPedestal});
  EXPECT_EQ(match.gold(), 0);
  EXPECT_EQ(statsOf(match.game(), match.guardian(firstPedestal)).damage, 22);
  EXPECT_EQ(match.attempt(Upgrade{firstPedestal}), Refusal::TopLevel);
}

TEST(Upgrading, IsRefusedOneCoinShort) {
  Match match({.gold = 139});
  match.play(Build{firstPedestal, braise});
  EXPECT_EQ(match.attempt(Upgrade{firstPedestal}), Refusal::NotEnoughGold);
}

TEST(Selling, ReturnsSixtyPercentOfAllThatWasSpentRoundedDownAndOnlyOnce) {
  Match match(
      {.gold = 146, .tweak = [](Numbers& numbers, Level&) { numbers.guardians[1].levels[1].price = 71; }});
  match.play(Build{firstPedestal, givrine});  // 75
  match.play(Upgrade{firstPedestal});         // 71
  match.play(Sell{firstPedestal});
  EXPECT_EQ(match.gold(), 87);
  EXPECT_EQ(match.attempt(Sell{firstPedestal}), Refusal::PedestalEmpty);
}

TEST(Gold, StopsAtItsLimitRatherThanTurnNegative) {
  const Wave one = {{.kind = gluant}};
  Match match({.gold = INT32_MAX, .waves = {one, one}, .tweak = [](Numbers& numbers, Level&) {
                 numbers.monsters[indexOf(gluant)].bounty = richestBounty;
               }});
  match.play(Build{firstPedestal, braise});
  match.play(Build{secondPedestal, braise});
  match.play(Build{thirdPedestal, pepite});
  match.playWave();  // A bounty, a bonus and a harvest.
  EXPECT_EQ(match.game().wavesHeld, 1);
  EXPECT_EQ(match.gold(), INT32_MAX);
  match.play(Sell{firstPedestal});
  EXPECT_EQ(match.gold(), INT32_MAX);
}

TEST(TakingBack, RefundsOnePurchaseAtATimeInFull) {
  Match match({.gold = 300});
  match.play(Build{firstPedestal, grondin});
  match.play(Upgrade{firstPedestal});
  match.play(Build{secondPedestal, braise});
  match.play(TakeBack{firstPedestal});
  EXPECT_EQ(match.gold(), 110);
  EXPECT_EQ(match.guardian(firstPedestal).level, 1);
  EXPECT_EQ(resaleValue(match.game(), match.guardian(firstPedestal)), 72);
  match.play(TakeBack{firstPedestal});
  EXPECT_EQ(match.gold(), 230);
  EXPECT_EQ(guardianOn(match.game(), firstPedestal), nullptr);
}

TEST(TakingBack, EndsWhenTheWaveStarts) {
  Match match({.waves = {oneGluant, oneGluant}});
  match.play(Build{firstPedestal, braise});
  match.play(LaunchWave{});
  match.play(Build{secondPedestal, braise});
  EXPECT_EQ(match.attempt(TakeBack{firstPedestal}), Refusal::NothingToTakeBack);
  match.until<event::WaveHeld>();
  EXPECT_EQ(match.attempt(TakeBack{secondPedestal}), Refusal::NothingToTakeBack);
}

TEST(TakingBack, CannotRefundWhatWasSold) {
  Match match({.gold = 300});
  match.play(Build{firstPedestal, grondin});
  match.play(Sell{firstPedestal});
  match.play(Build{firstPedestal, braise});
  match.play(TakeBack{firstPedestal});
  EXPECT_EQ(match.attempt(TakeBack{firstPedestal}), Refusal::PedestalEmpty);
  EXPECT_EQ(match.gold(), 300 - 120 + 72);
}

TEST(Waves, PayBountiesThenABonusThenHarvestsExceptTheLast) {
  Match match({.gold = 170, .waves = {oneGluant, oneGluant, oneGluant}});
  match.play(Build{firstPedestal, braise});
  match.play(Build{secondPedestal, pepite});
  match.playWave();
  EXPECT_EQ(match.gold(), 6 + 30 + 25);
  match.playWave();
  EXPECT_EQ(match.gold(), 61 + 6 + 40 + 25);
  match.playWave();
  EXPECT_EQ(match.gold(), 132 + 6);
  EXPECT_EQ(match.game().phase, Phase::Won);
  EXPECT_EQ(match.attempt(Sell{firstPedestal}), Refusal::GameOver);
}

TEST(Waves, BringEachMonsterAtItsDelayPlusItsSpacingWithItsStrength) {
  Match match({.waves = {{{gluant, 2, 1.5, 2, 3}, {filou, 1, 1, 2.5}}}});
  match.play(LaunchWave{});
  EXPECT_EQ(match.attempt(LaunchWave{}), Refusal::WaveUnderWay);
  EXPECT_EQ(match.monster(match.until<event::Entered>().monster.id).life, 132);
  EXPECT_EQ(match.game().steps, 120);
  EXPECT_EQ(match.until<event::Entered>().monster.kind, filou);
  EXPECT_EQ(match.game().steps, 150);
  match.until<event::Entered>();
  EXPECT_EQ(match.game().steps, 210);
}

TEST(Waves, DoNotEndWhileAMonsterIsWaiting) {
  Match match({.waves = {{{gluant, 2, 30, 0, 0.1}}}});
  match.play(Build{firstPedestal, braise});
  match.play(LaunchWave{});
  match.until<event::Defeated>();
  EXPECT_EQ(match.game().phase, Phase::Fighting);
}

TEST(Time, StandsStillBetweenWaves) {
  Match match;
  match.play(Build{firstPedestal, braise});
  const auto before = match.hash();
  match.seconds(5);
  EXPECT_TRUE(isIdle(match.game()));
  EXPECT_EQ(match.hash(), before);
}

TEST(TheCastle, FallsToOneMonsterAndNoLateShotSavesIt) {
  Match match({.tweak = [](Numbers& numbers, Level& level) {
    level.pedestals[0].x = pathLength;
    numbers.combat.firstShotSeconds = 0;
  }});
  match.play(Build{firstPedestal, etincelle});
  match.put(filou, pathLength - 0.01, 0.01);
  match.steps(1);
  EXPECT_EQ(match.game().phase, Phase::Lost);
  EXPECT_EQ(match.game().kills, 0);
  EXPECT_EQ(match.game().breach.value().kind, filou);
}

}  // namespace
}  // namespace recre::gardiens
