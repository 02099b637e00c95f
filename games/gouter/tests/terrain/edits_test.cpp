#include <algorithm>
#include <climits>

#include <gtest/gtest.h>

#include "engine/core/vec2.hpp"
#include "games/gouter/terrain/run_length.hpp"
#include "games/gouter/tests/terrain/samples.hpp"

namespace recre::gouter {
namespace {

TEST(Carving, EmptiesWhatIsNoHarderThanItsPowerAndCountsIt) {
  Terrain terrain = drawnCake({".1123=4"});
  const Change change = apply(terrain, sampleMaterials(), Carve{{3, 0, 9}, 2});
  EXPECT_EQ(pixelsIn(terrain), pixelsIn(drawnCake({"....3=4"})));
  EXPECT_EQ(change.area, (Area{1, 0, 3, 1}));
  EXPECT_EQ(change.pixels, 3);
  EXPECT_EQ(change.lost[1], 2);
  EXPECT_EQ(change.lost[2], 1);
}

TEST(Filling, LeavesWhatIsThere) {
  Terrain terrain = drawnCake({".1.=."});
  apply(terrain, sampleMaterials(), Fill{{1, 0, 2}, material::wool});
  EXPECT_EQ(pixelsIn(terrain), pixelsIn(drawnCake({"717=."})));
}

TEST(Converting, ChangesOneMaterialOnly) {
  Terrain terrain = drawnCake({".121."});
  apply(terrain, sampleMaterials(), Convert{{2, 0, 9}, material::sponge, material::soggySponge});
  EXPECT_EQ(pixelsIn(terrain), pixelsIn(drawnCake({".828."})));
}

TEST(Merging, GoesOnlyWhereTheCakeIsEmptyAndInsideTheMap) {
  Terrain terrain = drawnCake({".1.."});
  apply(terrain, sampleMaterials(), Merge{1, {{-1, 0, 5, 1}, {2, 3, 4, 0, 5}}});
  EXPECT_EQ(pixelsIn(terrain), pixelsIn(drawnCake({"31.5"})));
}

TEST(ThePlate, IsChangedByNoEdit) {
  Terrain terrain = drawnCake({"=="});
  const Stroke all{0, 0, 9};
  const Patch both{{0, 0, 2, 1}, {1, 1}};
  for (const Edit& edit : {Edit{Carve{all, 1000}}, Edit{Fill{all}}, Edit{Convert{all, material::plate}},
                           Edit{Detach{1, both}}, Edit{Merge{1, both}}}) {
    EXPECT_EQ(apply(terrain, sampleMaterials(), edit).pixels, 0) << edit.index();
  }
}

TEST(AnAbsurdEdit, ChangesNothing) {
  Terrain terrain = drawnCake({"1."});
  for (const Edit& edit :
       {Edit{Carve{{0, 0, INT_MAX}, 9}}, Edit{Carve{{0, 0, -3}, 9}}, Edit{Carve{{INT_MIN, 0, 5, INT_MAX}, 9}},
        Edit{Merge{1, {{0, 0, 2, 2}, {1}}}}, Edit{Merge{1, {{2, 1, -2, -1}, {1, 1}}}},
        Edit{Detach{1, {{0, 0, INT_MAX, INT_MAX}, {}}}}}) {
    EXPECT_EQ(apply(terrain, sampleMaterials(), edit).pixels, 0);
  }
}

TEST(AStroke, CoversThePixelsWithinItsRadiusOfItsSegment) {
  Random random(1);
  for (int trial = 0; trial < 60; ++trial) {
    const Stroke stroke{0, 0, random.below(6), random.below(31) - 15, random.below(31) - 15};
    const Vec2 segment{stroke.dx, stroke.dy};
    for (int y = -21; y <= 21; ++y) {
      const Area row = rowOf(stroke, y);
      for (int x = -21; x <= 21; ++x) {
        const double share =
            std::clamp(dot({x, y}, segment) / std::max(1.0, dot(segment, segment)), 0.0, 1.0);
        const bool isNear = distance({x, y}, segment * share) <= stroke.radius + 1e-9;
        ASSERT_EQ(x >= row.x && x < row.right(), isNear) << "trial " << trial << " at " << x << ", " << y;
      }
    }
  }
}

TEST(AChunk, HasANewRevisionExactlyWhenOneOfItsPixelsChanges) {
  Terrain terrain(192, 64);
  terrain.paint({0, 0, 100, 64}, material::sponge);
  const Terrain before = terrain;
  apply(terrain, sampleMaterials(), Carve{{120, 30, 30}, 9});
  EXPECT_EQ(terrain.revision(0, 0), before.revision(0, 0));
  EXPECT_NE(terrain.revision(1, 0), before.revision(1, 0));
  EXPECT_EQ(terrain.revision(2, 0), before.revision(2, 0));
}

TEST(TheHash, TellsOnePixelAndTheShapeOfTheMap) {
  EXPECT_EQ(drawnCake({"12", "3."}).hash(), drawnCake({"12", "3."}).hash());
  EXPECT_NE(drawnCake({"12", "3."}).hash(), drawnCake({"12", "4."}).hash());
  EXPECT_NE(drawnCake({"12", "3."}).hash(), drawnCake({"123."}).hash());
}

TEST(Runs, GiveBackThePixelsWhateverTheirLength) {
  std::vector<MaterialId> pixels;
  MaterialId next = 252;
  for (const size_t length : {1, 127, 128, 129, 16383, 16384, 1}) pixels.insert(pixels.end(), length, next++);
  const auto runs = packRuns(pixels);
  EXPECT_LT(runs.size(), 24U);
  EXPECT_EQ(unpackRuns(runs, pixels.size()), pixels);
}

TEST(Runs, AreRefusedWhenCutShortTooLongOrEndless) {
  const auto runs = packRuns(std::vector<MaterialId>(300, material::jelly));
  EXPECT_FALSE(unpackRuns(runs, 299));
  EXPECT_FALSE(unpackRuns(runs, 301));
  EXPECT_FALSE(unpackRuns(std::span(runs).first(2), 300));
  EXPECT_FALSE(unpackRuns(std::vector<uint8_t>(40, 0xFF), 300));
}

}  // namespace
}  // namespace recre::gouter
