#include <gtest/gtest.h>

#include "games/gardiens/tests/support/match.hpp"

namespace recre::gardiens {
namespace {

TEST(Aiming, ChoosesTheMonsterFurthestAlongThatIsInRange) {
  Match match({.standing = true});
  match.play(Build{firstPedestal, braise});
  match.put(gluant, 10);
  const auto furthest = match.put(gluant, 12.8);  // 2.97 cells away
  match.put(gluant, 12.9);                        // 3.07
  EXPECT_EQ(match.until<event::Hurt>().monster.id, furthest);
}

TEST(Firing, WaitsBeforeTheFirstShotThenFollowsTheCadence) {
  Match match({.standing = true});
  match.play(Build{firstPedestal, braise});
  match.put(cuirasse, 10);
  match.until<event::Fired>();
  const double first = match.now();
  EXPECT_NEAR(first, 0.3, twoSteps);
  match.until<event::Fired>();
  EXPECT_NEAR(match.now() - first, 0.8, twoSteps);
}

TEST(Firing, ReloadsWithNoTargetAndAnUpgradeKeepsTheReload) {
  Match match({.standing = true});
  match.play(Build{firstPedestal, grondin});
  match.play(LaunchWave{});
  match.seconds(1);
  match.put(cuirasse, 10);
  match.steps(1);
  EXPECT_EQ(match.all<event::Fired>().size(), 1U);
  match.play(Upgrade{firstPedestal});
  match.until<event::Fired>();
  EXPECT_NEAR(match.now(), 1 + 2.3, twoSteps);
}

TEST(DirectShots, TravelAtTheirSpeedAndHurtOnlyTheirTarget) {
  Match match({.standing = true});
  match.play(Build{firstPedestal, givrine});
  const auto beside = match.put(gluant, 12.3);
  const auto target = match.put(gluant, 12.4);  // 2.6 cells away
  match.until<event::Fired>();
  const double fired = match.now();
  match.until<event::ShotLanded>();
  EXPECT_NEAR(match.now() - fired, 2.6 / 8, twoSteps);
  EXPECT_EQ(match.damageTo(target), 7);
  EXPECT_EQ(match.damageTo(beside), 0);
}

TEST(DirectShots, KeepTheNumbersTheyLeftWithAndOutliveASale) {
  Match match({.standing = true});
  match.play(Build{firstPedestal, braise});
  match.put(cuirasse, 12);
  match.until<event::Fired>();
  match.play(Upgrade{firstPedestal});
  match.play(Sell{firstPedestal});
  EXPECT_EQ(match.until<event::Hurt>().damage, 9);
}

TEST(DirectShots, VanishWhenTheirTargetFalls) {
  Match match({.standing = true});
  match.play(Build{firstPedestal, braise});
  match.play(Build{thirdPedestal, braise});
  const auto behind = match.put(gluant, 11.9);
  match.put(gluant, 12, 0.1);
  match.until<event::ShotLost>();
  EXPECT_EQ(match.damageTo(behind), 0);
  EXPECT_EQ(match.game().kills, 1);
}

TEST(Slow, SpreadsRoundTheTargetAndWearsOff) {
  Match match;
  match.play(Build{firstPedestal, givrine});
  const auto outside = match.put(gluant, 9);
  const auto inside = match.put(gluant, 9.2);
  match.put(gluant, 10);
  match.until<event::ShotLanded>();
  match.play(Sell{firstPedestal});
  EXPECT_NEAR(match.speedOf(inside), 1.15 * 0.45, tiny);
  EXPECT_NEAR(match.speedOf(outside), 1.15, tiny);
  match.seconds(2.4);
  EXPECT_NEAR(match.speedOf(inside), 1.15 * 0.45, tiny);
  match.seconds(0.1);
  EXPECT_NEAR(match.speedOf(inside), 1.15, tiny);
}

TEST(Slow, ReplacesThePreviousOneEvenIfWeaker) {
  Match match;
  match.play(Build{firstPedestal, givrine});
  match.play(Upgrade{firstPedestal});
  const auto target = match.put(cuirasse, 10);
  match.until<event::ShotLanded>();
  EXPECT_NEAR(match.speedOf(target), 0.68 * 0.4, tiny);
  match.play(Sell{firstPedestal});
  match.play(Build{firstPedestal, givrine});
  match.until<event::ShotLanded>();
  EXPECT_NEAR(match.speedOf(target), 0.68 * 0.45, tiny);
}

TEST(Slow, WorksHalfAsWellOnABoss) {
  Match match;
  match.play(Build{firstPedestal, givrine});
  const auto boss = match.put(colosse, 10);
  match.until<event::ShotLanded>();
  EXPECT_NEAR(match.speedOf(boss), 0.42 * (1 - 0.55 * 0.5), tiny);
}

TEST(Rocks, LeadTheirTargetAndLandOnTheCentreLine) {
  Match match({.tweak = [](Numbers& numbers, Level&) { numbers.combat.laneHalfWidth = 0.25; }});
  match.play(Build{firstPedestal, grondin});
  match.put(filou, 12, 10);
  const Vec2 seenAt = match.until<event::Fired>().toward;
  const double fired = match.now();
  const double flight = distance(seenAt, match.guardian(firstPedestal).position) / 7;
  const Vec2 impact = match.until<event::ShotLanded>().at;
  EXPECT_NEAR(impact.x, seenAt.x + 2.1 * flight, tiny);
  EXPECT_NE(seenAt.y, pathY);
  EXPECT_NEAR(impact.y, pathY, tiny);
  EXPECT_NEAR(match.now() - fired, flight, twoSteps);
}

TEST(Rocks, FlyForAtLeastAThirdOfASecond) {
  Match match({.standing = true});
  match.play(Build{firstPedestal, grondin});
  match.put(gluant, 10);
  match.until<event::Fired>();
  const double fired = match.now();
  match.until<event::ShotLanded>();
  EXPECT_NEAR(match.now() - fired, 0.35, twoSteps);
}

TEST(Rocks, HitOnlyTheFiveNearestTheImpact) {
  Match match({.standing = true});
  match.play(Build{firstPedestal, grondin});
  std::vector<MonsterId> crowd;
  for (const double x : {11.0, 11.9, 11.2, 12.0, 11.5, 11.7, 11.4}) crowd.push_back(match.put(gluant, x));
  match.until<event::ShotLanded>();
  std::vector<double> damage;
  damage.reserve(crowd.size());
  for (const auto id : crowd) damage.push_back(match.damageTo(id));
  EXPECT_EQ(damage, (std::vector<double>{0, 24, 0, 24, 24, 24, 24}));
}

TEST(Rocks, NeitherAimAtNorHitFlyers) {
  Match match({.standing = true});
  match.play(Build{firstPedestal, grondin});
  const auto flyer = match.put(voltigeur, 11);
  match.seconds(3);
  EXPECT_TRUE(match.all<event::Fired>().empty());
  const auto outOfBlast = match.put(gluant, 9.6);
  match.put(gluant, 10.9);
  match.until<event::ShotLanded>();
  EXPECT_EQ(match.damageTo(flyer), 0);
  EXPECT_EQ(match.damageTo(outOfBlast), 0);
}

TEST(Rocks, FollowATargetThatWindBlowsBack) {
  Match match({.standing = true});
  match.play(Build{firstPedestal, grondin});
  match.play(Build{thirdPedestal, bourrasque});
  const auto target = match.put(gluant, 13);
  match.until<event::ShotLanded>();
  EXPECT_NEAR(match.until<event::ShotLanded>().at.x, 13 - 1.2, tiny);
  EXPECT_EQ(match.damageTo(target), 3 + 24);
}

TEST(Lightning, JumpsAtOnceToTheNearestNotYetHitWeakerEachTime) {
  Match match({.standing = true});
  match.play(Build{firstPedestal, etincelle});
  const auto spared = match.put(gluant, 8.9);
  const auto third = match.put(gluant, 10);
  const auto second = match.put(voltigeur, 11.5);
  const auto first = match.put(gluant, 12);
  match.until<event::Fired>();
  EXPECT_NEAR(match.damageTo(first), 9, tiny);
  EXPECT_NEAR(match.damageTo(second), 5.4, tiny);
  EXPECT_NEAR(match.damageTo(third), 3.24, tiny);
  EXPECT_EQ(match.damageTo(spared), 0);
  EXPECT_EQ(match.all<event::Arced>().size(), 3U);
}

TEST(Lightning, StopsAtAGapWiderThanItsJump) {
  Match match({.standing = true});
  match.play(Build{firstPedestal, etincelle});
  const auto tooFar = match.put(gluant, 10.3);
  match.put(gluant, 12);
  match.until<event::Fired>();
  EXPECT_EQ(match.damageTo(tooFar), 0);
}

TEST(Wind, PushesEachMonsterNearbyByItsOwnWeight) {
  Match match({.standing = true});
  match.play(Build{firstPedestal, bourrasque});
  const auto outside = match.put(gluant, 9);
  const auto heavy = match.put(cuirasse, 9.5);
  const auto light = match.put(voltigeur, 9.6);
  const auto boss = match.put(colosse, 9.7);
  const auto target = match.put(gluant, 10);
  match.seconds(1);
  EXPECT_NEAR(match.monster(target).position.x, 10 - 1.2, tiny);
  EXPECT_NEAR(match.monster(heavy).position.x, 9.5 - 0.6, tiny);
  EXPECT_NEAR(match.monster(light).position.x, 9.6 - 1.8, tiny);
  EXPECT_NEAR(match.monster(boss).position.x, 9.7, tiny);
  EXPECT_NEAR(match.monster(outside).position.x, 9, tiny);
  EXPECT_EQ(match.damageTo(heavy), 0);
}

TEST(Wind, SlidesAtEightCellsASecondAndNeverPastTheStart) {
  Match match({.tweak = [](Numbers&, Level& level) { level.pedestals[0].x = 0; }});
  match.play(Build{firstPedestal, bourrasque});
  const auto target = match.put(gluant, 0.2);
  match.until<event::Pushed>();
  EXPECT_NEAR(match.speedOf(target), -8, tiny);
  match.steps(7);
  EXPECT_EQ(match.monster(target).travelled, 0);
}

TEST(Wind, IsResistedForAWhileAndPushesThreeTimesAtMost) {
  Match match;
  for (const auto pedestal : {firstPedestal, secondPedestal, thirdPedestal})
    match.play(Build{pedestal, bourrasque});
  match.put(cuirasse, 9.5);
  match.until<event::Pushed>();
  match.seconds(2.4);
  EXPECT_EQ(match.all<event::Pushed>().size(), 1U);
  match.seconds(20);
  EXPECT_EQ(match.all<event::Pushed>().size(), 3U);
  EXPECT_GT(match.all<event::ShotLanded>().size(), 9U);
}

TEST(Beam, HeatsEvenlyToThreeTimesItsDamageThroughArmour) {
  Match match({.standing = true});
  match.play(Build{firstPedestal, prisme});
  const auto target = match.put(carapace, 10);
  match.seconds(2);
  const double heating = match.damageTo(target);
  EXPECT_NEAR(heating, 40, 0.2);
  match.seconds(1);
  EXPECT_NEAR(match.damageTo(target) - heating, 30, tiny);
}

TEST(Beam, KeepsItsTargetWhenOvertakenAndCoolsOnTheNext) {
  Match match({.standing = true});
  match.play(Build{firstPedestal, prisme});
  match.put(carapace, 10);
  match.seconds(1);
  const auto ahead = match.put(cuirasse, 12);
  match.until<event::Defeated>();
  EXPECT_EQ(match.damageTo(ahead), 0);
  match.seconds(0.5);
  EXPECT_EQ(match.guardian(firstPedestal).beamTarget, ahead);
  EXPECT_NEAR(match.guardian(firstPedestal).heat, 0.25, tiny);
}

TEST(Beam, LetsGoOfATargetThatLeavesItsRange) {
  Match match;
  match.play(Build{firstPedestal, prisme});
  match.put(cuirasse, 12.5);
  match.seconds(0.5);
  EXPECT_NE(match.guardian(firstPedestal).beamTarget, MonsterId::None);
  match.seconds(0.5);
  EXPECT_EQ(match.guardian(firstPedestal).beamTarget, MonsterId::None);
}

TEST(Harvesters, NeverFire) {
  Match match({.standing = true});
  match.play(Build{firstPedestal, pepite});
  match.put(gluant, 10);
  match.seconds(5);
  EXPECT_TRUE(match.all<event::Fired>().empty());
}

TEST(ANewGuardian, CombinesExistingAbilitiesWithNoCode) {
  Match match({.tweak = [](Numbers& numbers, Level& level) {
    GuardianStats snowball = numbers[grondin].levels[0];
    snowball.slow = numbers[givrine].levels[0].slow;
    snowball.chain = numbers[etincelle].levels[0].chain;
    numbers.guardians.push_back({"flocon", {snowball, snowball, snowball}});
    level.arrivals.emplace_back(1);
  }});
  match.play(Build{firstPedestal, GuardianKind{7}});
  const auto chained = match.put(cuirasse, 8.5);
  const auto target = match.put(cuirasse, 10);
  match.until<event::ShotLanded>();
  EXPECT_NEAR(match.damageTo(target), 24, tiny);
  EXPECT_NEAR(match.damageTo(chained), 24 * 0.6, tiny);
  EXPECT_NEAR(match.speedOf(target), 0.68 * 0.45, tiny);
}

TEST(Damage, IsCreditedToItsSourceUpToTheLifeThatWasLeft) {
  Match match({.standing = true});
  match.play(Build{firstPedestal, braise});
  match.put(gluant, 10);
  EXPECT_EQ(match.until<event::Defeated>().by.guardian, braise);
  EXPECT_EQ(match.game().damage.guardians[indexOf(braise)], 44);
}

}  // namespace
}  // namespace recre::gardiens
