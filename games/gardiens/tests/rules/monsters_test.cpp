#include <set>

#include <gtest/gtest.h>

#include "games/gardiens/tests/support/match.hpp"

namespace recre::gardiens {
namespace {

TEST(Walking, KeepsItsSpeedAndItsSideOfThePathRoundCorners) {
  Match match({.tweak = [](Numbers& numbers, Level& level) {
    numbers.combat.laneHalfWidth = 0.25;
    level.path = {{0, 0}, {2, 0}, {2, 20}};
  }});
  const auto id = match.put(filou, 0);
  match.seconds(2);
  const Monster& walker = match.monster(id);
  EXPECT_NEAR(walker.travelled, 4.2, tiny);
  EXPECT_NEAR(walker.position.y, 2.2, tiny);
  EXPECT_NEAR(walker.position.x, 2 - walker.offset, tiny);
}

TEST(Offsets, FillAQuarterCellEachSideAndFollowTheSeed) {
  const auto offsetsWith = [](uint32_t seed) {
    Match match({.waves = {{{gluant, 200, 0}}}, .seed = seed, .tweak = [](Numbers& numbers, Level&) {
                   numbers.combat.laneHalfWidth = 0.25;
                 }});
    match.play(LaunchWave{});
    match.steps(1);
    std::set<double> offsets;
    for (const Monster& monster : match.game().monsters) offsets.insert(monster.offset);
    return offsets;
  };
  const auto offsets = offsetsWith(1);
  EXPECT_NEAR(*offsets.begin(), -0.24, 0.01);
  EXPECT_NEAR(*offsets.rbegin(), 0.24, 0.01);
  EXPECT_EQ(offsets, offsetsWith(1));
  EXPECT_NE(offsets, offsetsWith(2));
}

TEST(Armour, TakesFiveFromEachHitButOneAlwaysPasses) {
  for (const auto& [kind, expected] : {std::pair{braise, 4.0}, {grondin, 19.0}, {bourrasque, 1.0}}) {
    Match match({.standing = true});
    match.play(Build{firstPedestal, kind});
    match.put(carapace, 10);
    EXPECT_EQ(match.until<event::Hurt>().damage, expected);
  }
}

TEST(Children, AppearNextStepBehindWhereTheirParentFellWithItsStrength) {
  Match match({.standing = true});
  match.play(Build{firstPedestal, grondin});
  match.put(gigogne, 10, 0.1);
  match.until<event::Defeated>();
  EXPECT_TRUE(match.game().monsters.empty());
  match.steps(1);
  ASSERT_EQ(match.game().monsters.size(), 3U);
  for (int index = 0; index < 3; ++index) {
    const Monster& child = match.game().monsters[index];
    EXPECT_EQ(child.kind, gluant);
    EXPECT_NEAR(child.travelled, 10 - 0.35 * index, tiny);
    EXPECT_NEAR(child.life, 4.4, tiny);
  }
}

TEST(Children, NeverAppearBeforeTheStartAndKeepTheWaveOpen) {
  Match match({.waves = {{{.kind = colosse, .strength = 0.001}}},
               .standing = true,
               .tweak = [](Numbers&, Level& level) { level.pedestals[0].x = 0; }});
  match.play(Build{firstPedestal, braise});
  match.play(LaunchWave{});
  match.until<event::Defeated>();
  match.steps(1);
  ASSERT_EQ(match.game().monsters.size(), 2U);
  EXPECT_EQ(match.game().monsters[1].kind, cuirasse);
  EXPECT_GE(match.game().monsters[1].travelled, 0);
}

TEST(Burrowing, AlternatesFromAboveAndIsFasterBelow) {
  Match match;
  const auto mole = match.put(taupe, 0);
  match.until<event::Burrowed>();
  EXPECT_NEAR(match.now(), 2, twoSteps);
  EXPECT_NEAR(match.speedOf(mole), 1.65, tiny);
  match.until<event::Surfaced>();
  EXPECT_NEAR(match.now(), 3.6, twoSteps);
  EXPECT_NEAR(match.speedOf(mole), 1.1, tiny);
}

TEST(Burrowing, HidesFromEveryShotBlastChainSlowAndGust) {
  for (const auto kind : {braise, givrine, grondin, etincelle, bourrasque, prisme}) {
    Match match({.standing = true});
    match.put(cuirasse, 10);
    const auto mole = match.put(taupe, 10.2);
    match.until<event::Burrowed>();
    match.play(Build{firstPedestal, kind});
    match.seconds(1.5);
    EXPECT_GT(match.game().damage.guardians[indexOf(kind)], 0);
    EXPECT_EQ(match.damageTo(mole), 0);
    EXPECT_EQ(match.monster(mole).slowFactor, 1);
    EXPECT_EQ(match.monster(mole).pushes, 0);
  }
}

TEST(Burrowing, LosesTheShotsOnTheirWay) {
  Match match({.standing = true});
  const auto mole = match.put(taupe, 12.5);
  match.seconds(1.6);
  match.play(Build{firstPedestal, braise});
  match.until<event::ShotLost>();
  EXPECT_TRUE(match.monster(mole).underground);
  EXPECT_EQ(match.damageTo(mole), 0);
}

TEST(DragonFire, StunsTheNearestShooterEveryFiveSecondsAndNeverAHarvester) {
  Match match({.standing = true});
  match.play(Build{thirdPedestal, braise});
  match.play(Build{secondPedestal, braise});
  match.play(Build{firstPedestal, pepite});
  match.put(dragon, 10);
  EXPECT_EQ(match.until<event::FireBreathed>().victim.pedestal, secondPedestal);
  EXPECT_NEAR(match.now(), 5, twoSteps);
  match.until<event::FireBreathed>();
  EXPECT_NEAR(match.now(), 10, twoSteps);
}

TEST(DragonFire, PassesOverAGuardianAlreadyStunned) {
  Match match({.standing = true});
  match.play(Build{firstPedestal, braise});
  match.play(Build{secondPedestal, braise});
  match.put(dragon, 10);
  match.put(dragon, 10);
  match.until<event::FireBreathed>();
  EXPECT_EQ(match.all<event::FireBreathed>().at(1).victim.pedestal, secondPedestal);
}

TEST(DragonFire, TriesAgainEachHalfSecondWhenNobodyIsInRange) {
  Match match({.standing = true});
  match.play(Build{thirdPedestal, braise});
  match.put(dragon, 8.5);
  match.seconds(5.2);
  match.play(Build{firstPedestal, braise});
  match.until<event::FireBreathed>();
  EXPECT_NEAR(match.now(), 5.5, twoSteps);
}

TEST(AStun, StopsFiringAndReloadingForTwoSeconds) {
  Match match({.standing = true});
  match.play(Build{firstPedestal, braise});
  match.put(dragon, 10);
  match.until<event::FireBreathed>();
  const double due = match.now() + match.guardian(firstPedestal).reloadSeconds;
  match.until<event::Fired>();
  EXPECT_NEAR(match.now(), due + 2, twoSteps + tiny);
}

TEST(AStun, CoolsABeam) {
  Match match({.standing = true});
  match.play(Build{firstPedestal, prisme});
  const auto boss = match.put(dragon, 10);
  match.until<event::FireBreathed>();
  const double before = match.damageTo(boss);
  match.seconds(1.9);
  EXPECT_EQ(match.damageTo(boss), before);
  match.seconds(0.6);
  EXPECT_NEAR(match.guardian(firstPedestal).heat, 0.25, twoSteps);
}

}  // namespace
}  // namespace recre::gardiens
