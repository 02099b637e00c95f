#include <algorithm>

#include <gtest/gtest.h>

#include "games/gardiens/tests/view/scene/fixtures.hpp"
#include "games/gardiens/view/pixel/scenery/castle.hpp"
#include "games/gardiens/view/pixel/scenery/ground.hpp"
#include "games/gardiens/view/pixel/scenery/scenery.hpp"

namespace recre::gardiens::pixel {
namespace {

using fixtures::meadow;

constexpr Area playArea{{0, 0}, {24, 14}};

std::vector<Vec2> treesOf(const std::function<void(Level&)>& change, const Area& area) {
  std::vector<Vec2> trees;
  for (const Prop& prop : propsIn(Landscape(meadow(change)), area)) {
    if (isTree(prop.kind)) trees.push_back(prop.at);
  }
  return trees;
}

// The pixels of a prop's picture that lie over the road, a pedestal, the castle or, unless it swims, water.
int trespassesOf(const Landscape& land, const Prop& prop, Stage& stage, int lean) {
  const bool swims = prop.kind == PropKind::Reed || prop.kind == PropKind::Lily;
  const Sprite sprite = spriteOf(stage, prop, lean, false);
  int trespasses = 0;
  for (int y = 0; y < sprite.texels.height; ++y) {
    for (int x = 0; x < sprite.texels.width; ++x) {
      if (stage.atlas().image().get(sprite.texels.x + x, sprite.texels.y + y).a == 0) continue;
      const Vec2 point = prop.at + Vec2{x + 0.5 - sprite.footX, y + 0.5 - sprite.footY} / double{cellPixels};
      const double room = std::min({land.toRoad(point), land.toPedestal(point), land.toCastle(point)});
      if (room < 0 || (!swims && land.toWater(point) < 0)) ++trespasses;
    }
  }
  return trespasses;
}

TEST(Scenery, NoPixelOfItCoversTheGame) {
  auto setups = fixtures::builtInLevels();
  for (uint32_t seed = 0; seed < 5; ++seed) {
    setups.push_back(meadow([seed](Level& level) {
      level.scenerySeed = seed;
      level.treeDensity = 1;
    }));
  }
  for (const auto& setup : setups) {
    const Landscape land(setup);
    Stage stage;
    for (const Prop& prop : propsIn(land, {{-3, -1}, {27, 17}})) {
      if (land.clearanceAt(prop.at) > 3.5) continue;
      EXPECT_EQ(trespassesOf(land, prop, stage, -1) + trespassesOf(land, prop, stage, 1), 0)
          << setup->level.id << ": kind " << indexOf(prop.kind) << " at " << prop.at.x << ", " << prop.at.y;
    }
  }
}

TEST(Scenery, DensityDecidesTheTreesInsideAndAForestAlwaysSurroundsThem) {
  const auto count = [](double density, const Area& area) {
    return treesOf([density](Level& level) { level.treeDensity = density; }, area).size();
  };
  EXPECT_EQ(count(0, playArea), 0U);
  EXPECT_GT(count(0.05, playArea), 0U);
  EXPECT_GT(count(1, playArea), 2 * count(0.05, playArea));
  EXPECT_GT(count(0, {{40, 20}, {64, 34}}), 80U);
}

TEST(Scenery, FollowsItsSeed) {
  const auto seeded = [](uint32_t seed) {
    return treesOf([seed](Level& level) { level.scenerySeed = seed; }, playArea);
  };
  EXPECT_EQ(seeded(4), seeded(4));
  EXPECT_NE(seeded(4), seeded(5));
}

TEST(Scenery, StaysInPlaceWhenMoreOfItIsAskedFor) {
  const auto all = treesOf({}, {{-30, -30}, {50, 40}});
  for (const Vec2 tree : treesOf({}, {{-5, -5}, {10, 10}}))
    EXPECT_EQ(std::count(all.begin(), all.end(), tree), 1);
}

TEST(Ground, StaysTheSameWhenTheWindowChanges) {
  const Landscape land(meadow());
  const Image large = paintGround(land, fixtures::art()->pixelRecipes, {-64, -64, 256, 300});
  const Image small = paintGround(land, fixtures::art()->pixelRecipes, {-13, -27, 120, 230});
  for (int y = 0; y < small.height; ++y) {
    for (int x = 0; x < small.width; ++x)
      ASSERT_EQ(small.get(x, y), large.get(x + 51, y + 37)) << x << ", " << y;
  }
}

TEST(Ground, CarriesTheRoadOverWater) {
  const Landscape land(meadow([](Level& level) { level.ponds = {{{4, 3.5}, 2.5}}; }));
  const Image ground = paintGround(land, fixtures::art()->pixelRecipes, {0, 0, 128, 128});
  EXPECT_EQ(ground.get(64, 56).a, 255);
  EXPECT_LT(ground.get(64, 80).a, 255);
}

TEST(Relief, IsFlatWhereTheGameIsPlayedAndSunkInPonds) {
  const auto setup = meadow();
  const Landscape land(setup);
  for (int step = 0; step < setup->path.length(); ++step)
    EXPECT_EQ(land.heightAt(setup->path.pointAt(step)), 0);
  for (const Vec2 pedestal : setup->pedestals) EXPECT_EQ(land.heightAt(pedestal), 0);
  EXPECT_EQ(land.heightAt(setup->level.castle), 0);
  EXPECT_LT(land.heightAt(setup->level.ponds[0].centre), 0);
  EXPECT_GT(land.terraceAt({15, -8}), 0);
}

TEST(Relief, PutsNoCliffInTheHerosWay) {
  const Landscape land(meadow([](Level& level) { level.hero = true; }));
  for (int y = 0; y <= 14; ++y) {
    for (int x = 0; x <= 24; ++x) EXPECT_EQ(land.terraceAt({x, y}), 0);
  }
}

TEST(Road, IsUnderEveryWalkerAndRunsOutOfSight) {
  auto setups = fixtures::builtInLevels();
  setups.push_back(meadow([](Level& level) {
    level.path = {{-1.5, 3}, {12, 3}, {4, 3}, {14, 4}, {14.1, 4}, {20.5, 10.5}};
  }));
  for (const auto& setup : setups) {
    const Landscape land(setup);
    const double lane = setup->numbers.combat.laneHalfWidth;
    for (int step = 0; step < 20 * setup->path.length(); ++step) {
      for (const double offset : {-lane, lane}) {
        ASSERT_LT(land.toRoad(setup->path.pointAt(step / 20.0, offset)), 0)
            << setup->level.id << " " << step / 20.0;
      }
    }
    EXPECT_GT(land.toPlayArea(land.road().pointAt(0)), 300);
  }
}

TEST(Castle, HasItsGateWhereThePathEndsOnAnySide) {
  const std::array<std::pair<Side, Vec2>, 4> arrivals = {{{Side::West, {-1.4, 0.2}},
                                                          {Side::East, {1.4, 0}},
                                                          {Side::North, {0.2, -1.4}},
                                                          {Side::South, {0, 1.4}}}};
  for (const auto& [side, pathEnd] : arrivals) {
    const Level level{.path = {Vec2{10, 7} + 5.0 * pathEnd, Vec2{10, 7} + pathEnd}, .castle = {10, 7}};
    EXPECT_EQ(gateSideOf(level), side);
    EXPECT_LT(distance(paintCastle(side, false).gate, toPixels(pathEnd)),
              Landscape::roadHalfWidth * cellPixels + 1);
  }
}

}  // namespace
}  // namespace recre::gardiens::pixel
