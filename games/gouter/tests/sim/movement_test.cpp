#include "games/gouter/tests/sim/table.hpp"

namespace recre::gouter {
namespace {

const CharacterSheet& runnerSheet() { return shippedContent().sheet(Character::Castor); }

// From x = 400, rising to the right.
void paintRamp(Table& table, double degrees, MaterialId material = material::sponge) {
  for (int x = 400; x < 1000; ++x) {
    const int height = std::min(pixelOf((x - 400) * std::tan(degrees * fullTurn / 360)), 300);
    table.paint({x, floorY - height, 1, height}, material);
  }
}

double heightOfJump(Table& table, double heldSeconds) {
  double highest = floorY;
  table.hold(0, {Key::Jump});
  for (int step = 0; step < 60; ++step) {
    if (step >= heldSeconds * 60) table.hold(0, {});
    table.step();
    highest = std::min(highest, table.feetOf());
  }
  return floorY - highest;
}

TEST(Running, BuildsUpAndStopsWithinAFewFrames) {
  Table table;
  table.seat(Character::Castor, 300);
  table.tap(0, Key::Right);
  EXPECT_GT(table.fighter().velocity.x, 0);
  EXPECT_LT(table.fighter().velocity.x, runnerSheet().speed / 2);
  table.hold(0, {Key::Right});
  table.play(0.12);
  EXPECT_EQ(table.fighter().velocity.x, runnerSheet().speed);
  const double x = table.fighter().position.x;
  table.hold(0, {});
  table.play(0.1);
  EXPECT_EQ(table.fighter().velocity.x, 0);
  EXPECT_LT(table.fighter().position.x - x, 12);
}

TEST(Running, LosesNothingOnSeams) {
  Table table;
  table.seat(Character::Castor, 200);
  table.hold(0, {Key::Right});
  table.play(0.2);
  for (int step = 0; step < 150; ++step) {
    const double x = table.fighter().position.x;
    table.step();
    ASSERT_NEAR(table.fighter().position.x - x, runnerSheet().speed / 60, 0.01);
    ASSERT_NEAR(table.feetOf(), floorY, 0.1);
  }
}

TEST(Running, StepsOverCrumbsButNotWalls) {
  Table table;
  for (int x = 340; x < 560; x += 37) table.paint({x, floorY - 10, 1 + x % 9, 10}, material::sponge);
  table.paint({600, floorY - 30, 1, 30}, material::sponge);
  table.seat(Character::Castor, 300);
  table.hold(0, {Key::Right});
  table.play(1.6);
  EXPECT_NEAR(table.fighter().position.x, 600 - runnerSheet().radius, 0.5);
}

TEST(Slopes, AreWalkedUpStoodOnAndFollowedDown) {
  for (const double degrees : {15.0, 33.0, 45.0, 52.0}) {
    SCOPED_TRACE(degrees);
    Table table;
    paintRamp(table, degrees);
    table.seat(Character::Castor, 360);
    table.hold(0, {Key::Right});
    table.play(0.9);
    EXPECT_GT(table.fighter().position.x, 520);
    table.hold(0, {});
    table.play(0.2);
    const Vec2 rest = table.fighter().position;
    table.play(1);
    EXPECT_LT(distance(table.fighter().position, rest), 0.05);
    table.hold(0, {Key::Left});
    EXPECT_FALSE(table.playUntil([&] { return table.fighter().ground == material::empty; }, 1));
  }
}

TEST(Slopes, TooSteepCannotBeClimbed) {
  Table table;
  paintRamp(table, 76);
  table.seat(Character::Castor, 360);
  table.hold(0, {Key::Right});
  table.play(2);
  EXPECT_GT(table.feetOf(), floorY - 8);
}

TEST(Jumping, ReachesTheSheetsHeightWhenHeldAndLessWhenTapped) {
  Table table;
  table.seat(Character::Castor, 300);
  EXPECT_NEAR(heightOfJump(table, 1), runnerSheet().jump, 1);
  table.hold(0, {});
  table.step();
  EXPECT_LT(heightOfJump(table, 0.03), runnerSheet().jump / 2);
  EXPECT_EQ(table.count(EventKind::Jump), 2);
  EXPECT_EQ(table.count(EventKind::Land), 2);
}

TEST(Jumping, LosesNoHeightAgainstAWallOrUnderACorner) {
  Table table;
  table.paint({322, 100, 30, 300}, material::sponge);
  table.paint({312, 320, 10, 6}, material::sponge);
  table.seat(Character::Castor, 299);
  EXPECT_NEAR(heightOfJump(table, 1), runnerSheet().jump, 1);
}

TEST(Jumping, CanBeSteered) {
  Table table;
  table.seat(Character::Castor, 300);
  table.hold(0, {Key::Jump});
  table.play(0.2);
  table.hold(0, {Key::Jump, Key::Right});
  table.playUntil(EventKind::Land, 1);
  EXPECT_GT(table.fighter().position.x, 380);
}

TEST(Jumping, StillWorksJustAfterALedgeButNotLongAfter) {
  for (const auto& [delay, jumps] : {std::pair{0.08, 1}, std::pair{0.15, 0}}) {
    Table table;
    table.seat(Character::Castor, 1080);
    table.hold(0, {Key::Right});
    table.playUntil([&] { return table.fighter().ground == material::empty; }, 1);
    table.play(delay);
    table.tap(0, Key::Jump);
    EXPECT_EQ(table.count(EventKind::Jump), jumps);
  }
}

TEST(Jumping, IsRememberedJustBeforeLandingButNotLongBefore) {
  for (const auto& [height, jumps] : {std::pair{45, 1}, std::pair{180, 0}}) {
    Table table;
    table.seat(Character::Castor, 300, 200);
    table.playUntil([&, above = height] { return table.feetOf() > floorY - above; }, 1);
    table.tap(0, Key::Jump);
    table.play(0.5);
    EXPECT_EQ(table.count(EventKind::Jump), jumps);
  }
}

TEST(Falling, StopsOnASinglePixel) {
  Table table;
  table.paint({200, floorY + 1, 400, 180}, material::empty);
  table.seat(Character::Castor, 400, -100);
  table.play(1.5);
  EXPECT_NEAR(table.feetOf(), floorY, 0.1);
}

TEST(Falling, IntoACrevasseStillLetsYouJump) {
  Table table;
  for (int depth = 0; depth < 150; ++depth)
    table.paint({365 + depth / 4, floorY + depth, 70 - depth / 2, 1}, material::empty);
  table.seat(Character::Castor, 395, 350);
  table.play(1);
  EXPECT_GT(table.feetOf(), floorY + 40);
  table.tap(0, Key::Jump);
  EXPECT_EQ(table.count(EventKind::Jump), 1);
}

TEST(Fighters, DoNotStayOnOneSpot) {
  Table table;
  table.seat(Character::Castor, 400);
  table.seat(Character::Mamie, 400);
  table.play(1);
  EXPECT_GT(distance(table.fighter(0).position, table.fighter(1).position), 28);
}

TEST(Digging, StraightAheadKeepsTheFloorLevel) {
  Table table;
  table.paint({400, 200, 700, 200}, material::sponge);
  table.seat(Character::Castor, 370);
  table.hold(0, {Key::Right, Key::Attack});
  table.play(3);
  EXPECT_GT(table.fighter().position.x, 560);
  EXPECT_FALSE(table.world().terrain().isSolid(550, floorY - 3));
  EXPECT_TRUE(table.world().terrain().isSolid(550, floorY + 1));
  EXPECT_EQ(table.tally().pixelsDug, 960 * 200 + 700 * 200 - table.pixelsOf(material::sponge));
}

TEST(Digging, GetsEveryoneOutOfAChocolatePit) {
  for (const Character character : everyCharacter) {
    Table table;
    table.paint({300, floorY, 400, 200}, material::chocolate);
    table.paint({370, floorY, 60, 70}, material::empty);
    table.paint({370, floorY, 60, 10}, material::chocolate);
    table.seat(character, 400, floorY + 70);
    table.hold(0, {Key::Right, Key::Attack}, -0.7);
    EXPECT_TRUE(table.playUntil([&] { return table.feetOf() < floorY + 15; }, 25))
        << characterIds[static_cast<size_t>(character)];
  }
}

TEST(Digging, FreesTwoShootersWhoShareAPocket) {
  Table table;
  table.paint({340, 320, 120, 80}, material::sponge);
  table.paint({376, 352, 48, 48}, material::empty);
  table.seat(Character::Mamie, 400);
  table.seat(Character::Magicien, 400);
  for (const Seat seat : {0, 1}) table.hold(seat, {Key::Right, Key::Attack});
  EXPECT_TRUE(table.playUntil(
      [&] { return std::min(table.fighter(0).position.x, table.fighter(1).position.x) > 470; }, 6));
}

TEST(Digging, DownwardsWorksForEveryoneEvenAstrideAHole) {
  for (const Character character : everyCharacter) {
    Table table;
    table.paint({382, floorY, 36, 150}, material::empty);
    table.seat(character, 400);
    table.hold(0, {Key::Attack}, aimDown);
    EXPECT_TRUE(table.playUntil([&] { return table.feetOf() > floorY + 80; }, 4))
        << characterIds[static_cast<size_t>(character)];
  }
}

}  // namespace
}  // namespace recre::gouter
