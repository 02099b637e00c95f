#include "games/gouter/tests/sim/table.hpp"

namespace recre::gouter {
namespace {

// The penguin at x = 300 slides into a wall at x = 400, and blows up there.
void blastWall(Table& table, MaterialId wall) {
  table.paint({400, floorY - 120, 100, 120}, wall);
  table.tap(0, Key::Special);
  ASSERT_TRUE(table.playUntil(EventKind::Blast, 1));
}

double runOn(MaterialId ground, double seconds, double coastSeconds) {
  Table table;
  table.paint({160, floorY, 960, 30}, ground);
  table.seat(Character::Castor, 200);
  table.hold(0, {Key::Right});
  table.play(seconds);
  const double x = coastSeconds > 0 ? table.fighter().position.x : 200;
  table.hold(0, {});
  table.play(coastSeconds);
  return table.fighter().position.x - x;
}

TEST(Sponge, GivesWayToABlast) {
  Table table;
  table.seat(Character::Pyromanchot, 300);
  blastWall(table, material::sponge);
  EXPECT_FALSE(table.world().terrain().isSolid(440, floorY - 22));
  EXPECT_EQ(table.last(EventKind::Blast).material, material::sponge);
}

TEST(Chocolate, ResistsABlast) {
  Table table;
  table.seat(Character::Pyromanchot, 300);
  table.paint({160, floorY, 960, 100}, material::chocolate);
  blastWall(table, material::chocolate);
  EXPECT_EQ(table.pixelsOf(material::chocolate), 960 * 100 + 100 * 120);
}

TEST(Chocolate, OnlyChipsUnderABite) {
  Table table;
  table.paint({160, floorY, 960, 100}, material::chocolate);
  table.seat(Character::Castor, 300);
  table.tap(0, Key::Attack, aimDown);
  table.play(0.3);
  EXPECT_EQ(table.last(EventKind::Clink).material, material::chocolate);
  EXPECT_NEAR(table.feetOf(), floorY + 7, 2);
}

TEST(Plate, GivesWayToNothing) {
  Table table;
  table.paint({160, floorY, 960, 200}, material::plate);
  table.seat(Character::Castor, 300);
  table.hold(0, {Key::Attack}, aimDown);
  table.play(1);
  EXPECT_GT(table.count(EventKind::Clink), 0);
  EXPECT_TRUE(table.edits.empty());
}

TEST(WhippedCream, BouncesAndHigherStillWithJumpHeld) {
  Table table;
  table.paint({160, floorY, 960, 30}, material::whippedCream);
  table.seat(Character::Castor, 300, floorY - 100);
  ASSERT_TRUE(table.playUntil(EventKind::Bounce, 1));
  EXPECT_NEAR(table.fighter().velocity.y, -0.7 * std::sqrt(2 * 2500 * 100), 30);
  table.hold(0, {Key::Jump});
  EXPECT_TRUE(table.playUntil([&] { return table.feetOf() < floorY - 160; }, 1.5));
}

TEST(WhippedCream, SoftensAFallThatWouldDaze) {
  for (const auto& [ground, stuns] : {std::pair{material::sponge, 1}, std::pair{material::whippedCream, 0}}) {
    Table table;
    table.paint({160, 80, 40, 500}, material::sponge);
    table.paint({200, floorY, 900, 170}, material::empty);
    table.paint({200, 570, 900, 30}, ground);
    table.seat(Character::Castor, 190, 80);
    table.hold(0, {Key::Right});
    table.play(1.2);
    EXPECT_EQ(table.count(EventKind::Stun), stuns);
  }
}

TEST(Jelly, IsSlippery) { EXPECT_GT(runOn(material::jelly, 1, 1), 8 * runOn(material::sponge, 1, 1)); }

TEST(Jelly, SlidesYouDownAGentleSlopeUnlessYouClimb) {
  Table table;
  for (int x = 0; x < 300; ++x) table.paint({400 + x, floorY - x / 3, 1, x / 3}, material::jelly);
  table.seat(Character::Castor, 650, floorY - 90);
  table.play(1);
  EXPECT_LT(table.fighter().position.x, 590);
  table.hold(0, {Key::Right});
  EXPECT_TRUE(table.playUntil([&] { return table.fighter().position.x > 680; }, 3));
}

TEST(Jelly, PassesAShockOnAsFarAsItGoes) {
  Table table;
  table.paint({420, floorY, 380, 30}, material::jelly);
  table.paint({830, floorY, 100, 30}, material::jelly);
  table.seat(Character::Pyromanchot, 300);
  table.seat(Character::Castor, 760);
  table.seat(Character::Castor, 880);
  blastWall(table, material::chocolate);
  EXPECT_GT(table.count(EventKind::Wobble), 0);
  EXPECT_LT(table.fighter(1).velocity.y, -300);
  EXPECT_EQ(table.fighter(2).ground, material::jelly);
}

TEST(Caramel, HalvesYourPace) {
  EXPECT_NEAR(runOn(material::caramel, 2, 0) / runOn(material::sponge, 2, 0), 0.5, 0.03);
}

TEST(Biscuit, BreaksOffInBigBlocksWhereSpongeHolds) {
  for (const auto& [shelf, breaks] :
       {std::pair{material::biscuit, true}, std::pair{material::sponge, false}}) {
    Table table;
    table.paint({160, floorY - 112, 900, 40}, shelf);
    table.paint({160, floorY - 72, 30, 72}, material::chocolate);
    table.paint({1030, floorY - 72, 30, 72}, material::chocolate);
    table.paint({400, floorY - 40, 20, 40}, material::chocolate);
    table.seat(Character::Pyromanchot, 300);
    table.tap(0, Key::Special);
    ASSERT_TRUE(table.playUntil(EventKind::Blast, 1));
    EXPECT_EQ(table.count(EventKind::Crack) > 0, breaks);
    EXPECT_EQ(table.tally().pixelsBroughtDown > 5000, breaks);
  }
}

TEST(Wool, BurnsAllAlongAndScorchesWhoeverIsOnIt) {
  Table table;
  table.paint({400, floorY, 500, 12}, material::wool);
  table.seat(Character::Pyromanchot, 300);
  table.seat(Character::Castor, 800);
  table.paint({400, floorY - 60, 20, 60}, material::chocolate);
  table.tap(0, Key::Special);
  table.play(6);
  EXPECT_EQ(table.pixelsOf(material::wool), 0);
  EXPECT_GT(table.count(EventKind::Burn), 10);
  EXPECT_EQ(table.last(EventKind::Hit).seat, 1);
}

TEST(SoggySponge, SagsAtItsStatedRate) {
  Table table;
  table.paint({300, floorY, 200, 60}, material::soggySponge);
  table.seat(Character::Castor, 400);
  table.play(5);
  EXPECT_NEAR(table.feetOf(),
              floorY + 5 * shippedContent().materials[material::soggySponge].sagPixelsPerSecond, 4);
  EXPECT_EQ(table.pixelsOf(material::sponge), 960 * 200 - 200 * 60);
}

TEST(SoggySponge, DroopsWhereNothingIsBelow) {
  Table table;
  table.paint({300, floorY, 200, 30}, material::soggySponge);
  table.paint({300, floorY + 30, 200, 100}, material::empty);
  table.play(1.5);
  EXPECT_FALSE(table.world().terrain().isSolid(400, floorY + 4));
  EXPECT_EQ(table.world().terrain().at(400, floorY + 34), material::soggySponge);
}

}  // namespace
}  // namespace recre::gouter
