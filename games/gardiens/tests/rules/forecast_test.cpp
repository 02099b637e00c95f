#include "games/gardiens/rules/forecast.hpp"

#include <gtest/gtest.h>

#include "games/gardiens/tests/support/match.hpp"
#include "games/gardiens/tests/support/shipped.hpp"

namespace recre::gardiens {
namespace {

std::vector<Hole> holesWith(GuardianKind guardian, MonsterKind monster) {
  Match match({.waves = {{{monster}}}});
  match.play(Build{firstPedestal, guardian});
  return forecast(match.game()).holes;
}

Cause causeWith(GuardianKind guardian, const Group& group) {
  Match match({.waves = {{group}}});
  match.play(Build{firstPedestal, guardian});
  match.playWave();
  return causeOfDefeat(match.game());
}

TEST(Forecast, ListsEachKindOnceInOrderOfEntry) {
  const Match match({.waves = {{{filou, 3, 1, 5}, {gluant, 4, 1, 0}, {filou, 2, 1, 9, 2.5}}}});
  const auto monsters = forecast(match.game()).monsters;
  ASSERT_EQ(monsters.size(), 2U);
  EXPECT_EQ(monsters[0].kind, gluant);
  EXPECT_EQ(monsters[1].count, 5);
  EXPECT_EQ(monsters[1].strength, 2.5);
}

TEST(Forecast, FindsTheHolesInADefence) {
  EXPECT_EQ(holesWith(pepite, gluant), std::vector{Hole::NobodyAttacks});
  EXPECT_EQ(holesWith(grondin, voltigeur), std::vector{Hole::NobodyHitsFlyers});
  EXPECT_EQ(holesWith(braise, carapace), std::vector{Hole::OnlySmallHits});
  EXPECT_TRUE(holesWith(prisme, carapace).empty());
  EXPECT_TRUE(holesWith(braise, voltigeur).empty());
}

TEST(Forecast, MentionsIdleGoldFromAHundredCoinsWhenItBuysSomething) {
  EXPECT_FALSE(forecast(Match({.gold = 99}).game()).idleGold);
  EXPECT_EQ(forecast(Match({.gold = 100}).game()).idleGold.value().kind, braise);
  Match full({.tweak = [](Numbers&, Level& level) { level.pedestals.resize(1); }});
  full.play(Build{firstPedestal, grondin});
  EXPECT_TRUE(forecast(full.game()).idleGold.value().isUpgrade);
  full.play(Upgrade{firstPedestal});
  full.play(Upgrade{firstPedestal});
  EXPECT_FALSE(forecast(full.game()).idleGold);
}

TEST(Traits, FollowFromTheNumbers) {
  const Numbers& numbers = shippedContent().numbers;
  EXPECT_TRUE(traitsOf(numbers[gluant]).empty());
  EXPECT_EQ(traitsOf(numbers[filou]), std::vector{Trait::Fast});
  EXPECT_EQ(traitsOf(numbers[cuirasse]), std::vector{Trait::Tough});
  EXPECT_EQ(traitsOf(numbers[dragon]), (std::vector{Trait::Boss, Trait::Flies, Trait::BreathesFire}));
}

TEST(ADefeat, IsExplainedByWhatGotThrough) {
  EXPECT_EQ(causeWith(pepite, {gluant}), Cause::NobodyAttacks);
  EXPECT_EQ(causeWith(grondin, {voltigeur}), Cause::NobodyHitsFlyers);
  EXPECT_EQ(causeWith(braise, {carapace}), Cause::OnlySmallHits);
  EXPECT_EQ(causeWith(braise, {cuirasse}), Cause::TooTough);
  EXPECT_EQ(causeWith(braise, {filou, 8, 0.1}), Cause::TooFast);
  EXPECT_EQ(causeWith(braise, {gluant, 20, 0.1}), Cause::Outnumbered);
  EXPECT_EQ(causeWith(braise, {taupe, 8, 0.1}), Cause::Burrowed);
  EXPECT_EQ(causeWith(braise, {.kind = gluant, .strength = 1.5}), Cause::Barely);
}

TEST(Pedestals, RankByThePathTheySeeThenByIndex) {
  const Match match({.tweak = [](Numbers&, Level& level) {
    level.pedestals = {{10, 7.5}, {20, 6}, {30, 4}};
  }});
  EXPECT_EQ(pedestalsByView(match.game()), (std::vector{secondPedestal, thirdPedestal, firstPedestal}));
  EXPECT_NEAR(viewFrom(*match.game().setup, secondPedestal), 5.7, tiny);
}

TEST(Campaign, OpensEachLevelWhenTheOneBeforeIsWonAcrossWorlds) {
  const Campaign campaign{.worlds = {{.levels = {"a", "b"}}, {.levels = {"c"}}}, .arenas = {"arena"}};
  EXPECT_EQ(standingOf(campaign, {}, "a"), Standing::Open);
  EXPECT_EQ(standingOf(campaign, {}, "b"), Standing::Locked);
  EXPECT_EQ(standingOf(campaign, {"a"}, "a"), Standing::Won);
  EXPECT_EQ(standingOf(campaign, {"a"}, "c"), Standing::Locked);
  EXPECT_EQ(standingOf(campaign, {"b"}, "c"), Standing::Open);
  EXPECT_EQ(standingOf(campaign, {}, "arena"), Standing::Open);
  EXPECT_TRUE(placeOf(campaign, "b").value().endsWorld);
  EXPECT_EQ(placeOf(campaign, "b").value().next, "c");
  EXPECT_EQ(placeOf(campaign, "c").value().world, 2);
  EXPECT_FALSE(placeOf(campaign, "c").value().next);
  EXPECT_FALSE(placeOf(campaign, "arena"));
}

}  // namespace
}  // namespace recre::gardiens
