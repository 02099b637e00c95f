#include <gtest/gtest.h>

#include "games/gardiens/rules/stats.hpp"
#include "games/gardiens/rules/step.hpp"
#include "games/gardiens/tests/support/match.hpp"

namespace recre::gardiens {
namespace {

constexpr double post = pathLength - 2;

// He reaches `level` by beating Gluants that are worth exactly the experience it takes.
Match heroAtLevel(int level, bool standing = true) {
  Match match({.standing = standing, .arena = true, .tweak = [&](Numbers& numbers, Level&) {
                 numbers.monsters[indexOf(gluant)].bounty =
                     static_cast<int>(numbers.hero.levels[level - 1].experience);
               }});
  match.put(gluant, post, 0.01);
  match.until<event::Defeated>();
  return match;
}

TEST(Hero, StartsBeforeTheGateAndWalksThreeCellsASecondEvenBetweenWaves) {
  Match match({.arena = true});
  EXPECT_EQ(match.hero().position, Vec2(post, pathY));
  match.play(SendHero{aimAt({post - 6, pathY})});
  match.seconds(1);
  EXPECT_NEAR(match.hero().position.x, post - 3, tiny);
  match.seconds(10);
  EXPECT_EQ(match.hero().position, Vec2(post - 6, pathY));
  EXPECT_NEAR(match.now(), 2, twoSteps);
}

TEST(Hero, StaysOnTheMapAndWalksRoundPonds) {
  const Pond pond{{30, 9}, 2};
  Match match({.arena = true, .tweak = [&](Numbers&, Level& level) { level.ponds = {pond}; }});
  for (const Vec2 wanted : {Vec2{38, 9}, Vec2{22, 9}, pond.centre, Vec2{30, -50}, Vec2{999, 999}}) {
    match.play(SendHero{aimAt(wanted)});
    while (!isIdle(match.game()) && match.now() < 60) {
      match.steps(1);
      const Vec2 at = match.hero().position;
      ASSERT_GT(distance(at, pond.centre), pond.radius);
      ASSERT_TRUE(at.x > 0 && at.x < pathLength && at.y > 0 && at.y < 14);
    }
    EXPECT_TRUE(isIdle(match.game()));
  }
}

TEST(Hero, StrikesTheSixNearestOnTheGround) {
  Match match({.standing = true, .arena = true});
  const auto flyer = match.put(voltigeur, post);
  const auto seventh = match.put(gluant, post - 1.2);
  for (int index = 0; index < 6; ++index) match.put(gluant, post - 1.1);
  match.until<event::HeroStruck>();
  EXPECT_EQ(match.game().damage.hero, 6 * 14);
  EXPECT_EQ(match.damageTo(flyer) + match.damageTo(seventh), 0);
  match.until<event::HeroStruck>();
  EXPECT_NEAR(match.now(), 1.1, twoSteps);
}

TEST(Hero, HalvesThePaceOfWhatPassesHimButNotWhileWalking) {
  Match match({.arena = true});
  const auto blocked = match.put(cuirasse, post - 0.5);
  match.steps(1);
  EXPECT_NEAR(match.speedOf(blocked), 0.34, tiny);
  match.play(SendHero{aimAt({0, pathY})});
  EXPECT_NEAR(match.speedOf(blocked), 0.68, tiny);
}

TEST(Hero, PausesOnArrivingBeforeHeStrikes) {
  Match match({.standing = true, .arena = true});
  match.put(cuirasse, post - 3);
  match.play(SendHero{aimAt({post - 3, pathY})});
  match.until<event::HeroStruck>();
  EXPECT_NEAR(match.now(), 1.2, twoSteps);
}

TEST(Hero, TakesBlowsByTheFourthRootOfStrengthButNoneFromTheFrozen) {
  Match match({.standing = true, .arena = true});
  match.put(cuirasse, post, 16);
  match.seconds(1);
  EXPECT_NEAR(match.hero().life, 120 - 24, tiny);
  match.play(CastFrost{});
  match.seconds(3);
  EXPECT_NEAR(match.hero().life, 120 - 24, tiny);
}

TEST(Hero, HealsAfterTwoCalmSeconds) {
  Match match({.standing = true, .arena = true});
  match.put(cuirasse, post, 16);
  match.seconds(3);
  match.play(SendHero{aimAt({0, pathY})});
  match.seconds(2.0 / 3 + 1.9);
  EXPECT_NEAR(match.hero().life, 48, tiny);
  match.seconds(1.1);
  EXPECT_NEAR(match.hero().life, 48 + 9.6, 0.5);
}

TEST(Hero, IsKnockedOutUntilTheNextWave) {
  Match match(
      {.waves = {{{cuirasse, 1, 1, 20, 0.01}}}, .arena = true, .tweak = [](Numbers& numbers, Level& level) {
         numbers.monsters[indexOf(gluant)].blow = 100000;
         level.pedestals[1] = {pathLength - 1, pathY + 1};
       }});
  match.play(Build{firstPedestal, braise});
  match.play(Build{secondPedestal, prisme});
  match.put(gluant, post, 0.2);
  match.until<event::HeroKnockedOut>();
  EXPECT_EQ(match.attempt(SendHero{}), Refusal::HeroKnockedOut);
  match.until<event::WaveHeld>();
  EXPECT_EQ(match.hero().life, 0);
  match.play(LaunchWave{});
  EXPECT_EQ(match.hero().life, 120);
}

TEST(Hero, EarnsAllOfHisOwnBountiesAndAQuarterOfTheOthers) {
  Match match({.standing = true, .arena = true});
  match.play(Build{firstPedestal, braise});
  match.put(cuirasse, post, 0.01);
  match.put(gluant, 10, 0.1);
  match.seconds(1);
  EXPECT_EQ(match.hero().experience, 22 + 1.5);
}

TEST(Hero, GainsLevelsWithMoreLifeAndHarderBlows) {
  const Match match = heroAtLevel(5);
  EXPECT_EQ(match.hero().level, 5);
  EXPECT_NEAR(match.hero().life, 340, 1);
  EXPECT_EQ(statsOf(match.game(), match.hero()).damage, 52);
}

TEST(StoneSkin, HalvesBlowsFromLevelTwo) {
  Match match = heroAtLevel(2);
  const double before = match.hero().life;
  match.put(cuirasse, post);
  match.seconds(1);
  EXPECT_NEAR(before - match.hero().life, 6, tiny);
}

TEST(Shockwave, NeedsLevelFourThenStunsAndStrikesTwice) {
  EXPECT_EQ(heroAtLevel(3).attempt(Shockwave{}), Refusal::HeroLevelTooLow);
  Match match = heroAtLevel(4, false);
  const auto near = match.put(cuirasse, post - 2.1);
  const auto far = match.put(cuirasse, post - 6);
  match.steps(1);
  match.play(Shockwave{});
  EXPECT_EQ(match.damageTo(near), 76);
  EXPECT_EQ(match.damageTo(far), 0);
  match.seconds(1.9);
  EXPECT_EQ(match.speedOf(near), 0);
  match.seconds(0.2);
  EXPECT_GT(match.speedOf(near), 0);
  EXPECT_EQ(match.attempt(Shockwave{}), Refusal::Recharging);
}

TEST(Leap, NeedsLevelSixTakesHalfASecondAndStunsWhereHeLands) {
  EXPECT_EQ(heroAtLevel(5).attempt(Leap{}), Refusal::HeroLevelTooLow);
  Match match = heroAtLevel(6);
  const auto near = match.put(cuirasse, 11.2);
  const auto far = match.put(cuirasse, 11.4);
  const double start = match.now();
  match.play(Leap{aimAt({10, pathY})});
  EXPECT_EQ(match.attempt(SendHero{}), Refusal::HeroInTheAir);
  EXPECT_EQ(match.until<event::HeroLanded>().at, Vec2(10, pathY));
  EXPECT_NEAR(match.now() - start, 0.5, twoSteps);
  EXPECT_EQ(match.monster(near).stunSeconds, 1);
  EXPECT_EQ(match.monster(far).stunSeconds, 0);
  match.seconds(24);
  EXPECT_EQ(match.attempt(Leap{}), Refusal::Recharging);
  match.seconds(0.6);
  EXPECT_EQ(match.attempt(Leap{}), std::nullopt);
}

}  // namespace
}  // namespace recre::gardiens
