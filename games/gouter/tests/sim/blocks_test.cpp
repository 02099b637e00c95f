#include "games/gouter/sim/cake/block_shape.hpp"
#include "games/gouter/tests/sim/table.hpp"

namespace recre::gouter {
namespace {

// A shelf that hangs from a post at x = 400. The beaver, in seat 0, is about to bite through the post.
void hangShelf(Table& table, Area shelf) {
  table.paint({400, shelf.y, 12, floorY - shelf.y}, material::sponge);
  table.paint(shelf, material::chocolate);
  table.seat(Character::Castor, 370);
}

bool playUntilSettled(Table& table) {
  return table.playUntil([&] { return table.world().blocks().empty(); }, 9);
}

TEST(Blocks, FallAndMergeBackWhole) {
  Table table;
  hangShelf(table, {400, 200, 300, 40});
  table.tap(0, Key::Attack);
  ASSERT_EQ(table.world().blocks().size(), 1U);
  EXPECT_EQ(table.pixelsOf(material::chocolate), 0);
  EXPECT_GT(table.tally().pixelsBroughtDown, 300 * 40);
  ASSERT_TRUE(playUntilSettled(table));
  EXPECT_GT(table.count(EventKind::Thud), 0);
  EXPECT_EQ(table.count(EventKind::Merge), 1);
  EXPECT_NEAR(table.pixelsOf(material::chocolate), 300 * 40, 500);
  EXPECT_LT(table.world().snapshot().step, 4U * 60);
}

TEST(Blocks, CrushWhoeverIsUnderThemAndTheDiggerIsBlamed) {
  Table table;
  hangShelf(table, {400, 200, 300, 40});
  table.seat(Character::Mamie, 640);
  table.tap(0, Key::Attack);
  ASSERT_TRUE(table.playUntil(EventKind::Crush, 2));
  EXPECT_EQ(table.last(EventKind::Crush).other, 0);
  EXPECT_EQ(table.fighter(1).presence, Presence::Out);
  EXPECT_EQ(table.tally(1).blamedFalls, 1);
}

TEST(Blocks, TooLightToCrushBreakOnTheHead) {
  Table table;
  table.paint({400, 300, 4, 100}, material::sponge);
  table.paint({400, 300, 90, 2}, material::sponge);
  table.paint({460, 280, 30, 30}, material::sponge);
  table.seat(Character::Castor, 370);
  table.seat(Character::Mamie, 470);
  table.tap(0, Key::Attack);
  ASSERT_TRUE(playUntilSettled(table));
  EXPECT_EQ(table.count(EventKind::Crush), 0);
  EXPECT_EQ(table.fighter(1).presence, Presence::Playing);
}

TEST(Blocks, CarryWhoeverStandsOnThem) {
  Table table;
  hangShelf(table, {400, 200, 300, 40});
  table.seat(Character::Mamie, 560, 200);
  table.tap(0, Key::Attack);
  ASSERT_TRUE(playUntilSettled(table));
  table.play(0.5);
  EXPECT_EQ(table.fighter(1).ground, material::chocolate);
  EXPECT_GT(table.feetOf(1), 250);
  EXPECT_FALSE(isInsideCake(table.world().terrain(), table.fighter(1)));
}

TEST(Blocks, ThatComeDownSlowlySqueezeYouOutRatherThanEntombYou) {
  Table table;
  hangShelf(table, {400, floorY - 90, 160, 44});
  table.seat(Character::Mamie, 520);
  table.tap(0, Key::Attack);
  ASSERT_TRUE(playUntilSettled(table));
  EXPECT_EQ(table.fighter(1).presence, Presence::Playing);
  EXPECT_FALSE(isInsideCake(table.world().terrain(), table.fighter(1)));
}

TEST(Blocks, SinkInTheCustard) {
  Table table;
  table.paint({1120, floorY, 30, 6}, material::sponge);
  table.paint({1150, floorY - 20, 80, 80}, material::chocolate);
  table.seat(Character::Castor, 1110);
  table.tap(0, Key::Attack, 0.6);
  ASSERT_TRUE(playUntilSettled(table));
  EXPECT_EQ(table.last(EventKind::Splash).seat, nobody);
  EXPECT_EQ(table.pixelsOf(material::chocolate), 0);
  EXPECT_TRUE(std::get<Merge>(table.edits.back()).patch.pixels.empty());
}

TEST(Blocks, OfLaceKeepToAFewHundredBoxes) {
  Patch lace{.area = {0, 0, 600, 600}};
  for (int y = 0; y < 600; ++y) {
    for (int x = 0; x < 600; ++x) lace.pixels.push_back((x + y) % 24 < 5 || y < 5 ? material::sponge : 0);
  }
  const auto pixels = std::count(lace.pixels.begin(), lace.pixels.end(), material::sponge);
  EXPECT_EQ(shapeOf(lace, static_cast<int>(pixels), rimOf(lace).size()).boxes.size(), 256U);
}

TEST(Blocks, TooSmallCrumble) {
  Table table;
  table.paint({400, floorY - 70, 5, 70}, material::sponge);
  table.seat(Character::Castor, 370);
  table.tap(0, Key::Attack);
  EXPECT_EQ(table.count(EventKind::Crumble), 1);
  EXPECT_TRUE(table.world().blocks().empty());
  EXPECT_FALSE(table.world().terrain().isSolid(402, floorY - 69));
}

TEST(Blocks, OnOtherBlocksMergeOnceThoseHave) {
  Table table;
  table.paint({400, 250, 4, 150}, material::sponge);
  table.paint({400, 250, 200, 30}, material::chocolate);
  table.paint({414, 330, 4, 70}, material::sponge);
  table.paint({414, 300, 200, 30}, material::caramel);
  table.seat(Character::Castor, 376);
  table.tap(0, Key::Attack);
  ASSERT_EQ(table.world().blocks().size(), 2U);
  ASSERT_TRUE(playUntilSettled(table));
  EXPECT_GT(table.pixelsOf(material::chocolate), 5400);
  EXPECT_GT(table.pixelsOf(material::caramel), 5400);
}

}  // namespace
}  // namespace recre::gouter
