#include "games/gouter/tests/view/setting.hpp"

namespace recre::gouter {
namespace {

constexpr Area tunnel{200, 240, 160, 50};
constexpr Area upperFloor{slab.x, slab.y, slab.width, 128};

bool showsWallAt(const Show& show, int x, int y) {
  return show.lining().pixels().isSolid(x, y) &&
         show.wear().image().get(x / wearCellSide, y / wearCellSide).r > 127;
}

TEST(StaleChunks, AreOnlyThoseThatChangedUntilAnotherCakeIsServed) {
  Sight sight = sightOfSlab();
  StaleChunks stale;
  stale.take(sight);
  EXPECT_TRUE(stale.take(sight).empty());
  sight.terrain.paint({120, 260, 20, 20}, material::empty);
  EXPECT_EQ(stale.take(sight), (std::vector<Area>{{64, 256, 128, 64}}));
  sight.serving += 1;
  EXPECT_EQ(std::ssize(stale.take(sight)), sight.terrain.chunksDown());
}

TEST(Lining, ShowsBehindATunnel) {
  Theatre theatre;
  theatre.sight.terrain.paint(tunnel, material::empty);
  theatre.wait(2);
  EXPECT_TRUE(showsWallAt(theatre.show, 280, 265));
}

TEST(Lining, DoesNotStandInForAPillarThatWasEaten) {
  Theatre theatre;
  const Area pillar{300, 120, 40, 80};
  theatre.sight.terrain.paint({slab.x, 0, slab.width, 120}, material::sponge);
  theatre.sight.terrain.paint(pillar, material::biscuit);
  theatre.frame();
  theatre.sight.terrain.paint(pillar, material::empty);
  theatre.wait(2);
  EXPECT_FALSE(showsWallAt(theatre.show, 320, 160));
}

TEST(Lining, CrumblesToARimOnceAWholeFloorIsEaten) {
  Theatre theatre;
  theatre.sight.terrain.paint(upperFloor, material::empty);
  theatre.frame();
  EXPECT_TRUE(showsWallAt(theatre.show, 280, 240));
  theatre.wait(2);
  EXPECT_FALSE(showsWallAt(theatre.show, 280, 240));
  EXPECT_TRUE(showsWallAt(theatre.show, 280, upperFloor.bottom() - 2));
}

TEST(Lining, LeavesWithAFallingBlockAndLandsWithIt) {
  Theatre theatre;
  Sight& sight = theatre.sight;
  sight.terrain.paint(tunnel, material::empty);
  breakOff(sight, upperFloor);
  sight.scene.blocks = {{.block = 1, .position = {320, 64}}};
  theatre.frame();
  const Lining& lining = theatre.show.lining();
  EXPECT_FALSE(lining.pixels().isSolid(100, 220));
  EXPECT_FALSE(lining.pixels().isSolid(280, 265));
  EXPECT_TRUE(lining.ofBlock(1).isSolid(280 - slab.x, 265 - slab.y));

  Patch landed = sight.blocks[1];
  landed.area.y = 0;
  apply(sight.terrain, shippedContent().materials, Merge{1, landed});
  sight.blocks.clear();
  sight.scene.blocks.clear();
  theatre.frame();
  EXPECT_TRUE(lining.pixels().isSolid(280, 265 - slab.y));
}

TEST(Lining, IsNotLeftInTheAirByABlockThatSankOrByWoolThatBurnt) {
  Theatre theatre;
  breakOff(theatre.sight, upperFloor);
  theatre.sight.terrain.paint({0, 0, 50, 50}, material::wool);
  theatre.frame();
  theatre.sight.blocks.clear();
  theatre.sight.terrain.paint({0, 0, 50, 50}, material::empty);
  theatre.frame();
  EXPECT_FALSE(theatre.show.lining().pixels().isSolid(100, 220));
  EXPECT_FALSE(theatre.show.lining().pixels().isSolid(25, 25));
}

TEST(Lining, ShowsNoGhostToSomeoneWhoComesInAfterAFall) {
  Sight sight = sightOfSlab();
  sight.terrain.paint(tunnel, material::empty);
  Lining lining(shippedContent().materials);
  lining.follow(sight);
  EXPECT_TRUE(lining.pixels().isSolid(280, 265));

  sight.terrain.paint({0, 392, 160, 50}, material::sponge);
  sight.serving += 1;
  lining.follow(sight);
  EXPECT_FALSE(lining.pixels().isSolid(280, 265));
}

TEST(Wear, AShockShakesTheJellyAndNothingElse) {
  Theatre theatre;
  theatre.sight.terrain.paint({320, 208, 64, 64}, material::jelly);
  theatre.frame({{.kind = EventKind::Wobble, .place = {320, 240}}});
  theatre.frame();
  const Image& wear = theatre.show.wear().image();
  EXPECT_GT(wear.get(340 / wearCellSide, 240 / wearCellSide).g, 150);
  EXPECT_EQ(wear.get(300 / wearCellSide, 240 / wearCellSide).g, 0);
}

}  // namespace
}  // namespace recre::gouter
