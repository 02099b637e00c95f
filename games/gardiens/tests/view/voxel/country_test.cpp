#include "games/gardiens/view/voxel/world/country.hpp"

#include <algorithm>

#include <glm/geometric.hpp>
#include <gtest/gtest.h>

#include "games/gardiens/tests/view/scene/fixtures.hpp"
#include "games/gardiens/view/solid/framing.hpp"
#include "games/gardiens/view/voxel/models/castle.hpp"

namespace recre::gardiens::voxel {
namespace {

using solid::above;

struct Outlook {
  Outlook(const std::shared_ptr<const Setup>& setup, const Camera& camera, Quality quality = Quality::Full)
      : country(setup, *fixtures::art()->voxelRecipes, quality),
        lens(solid::lensOf(camera, country.angleOf(camera.viewpoint), *setup)),
        scenery(country.build(camera.viewpoint, country.parcelling().seenBy(lens))) {}

  // Whether the eye's line reaches `point` before it meets any face.
  [[nodiscard]] bool shows(glm::vec3 point) const {
    const gfx::Ray ray{lens.eye(), glm::normalize(point - lens.eye())};
    const float away = glm::distance(point, lens.eye());
    const auto isBeyond = [&](const gfx::Geometry& geometry) {
      return gfx::distanceTo(ray, geometry, glm::mat4{1}).value_or(away) > away - 0.01;
    };
    return isBeyond(scenery.near.solid) && isBeyond(scenery.near.leaves);
  }

  // Those that cast a shadow are drawn twice.
  [[nodiscard]] size_t triangles() const {
    size_t count = (scenery.near.solid.casting.size() + scenery.near.leaves.casting.size()) / 3;
    for (const Faces* faces : {&scenery.near, &scenery.far})
      count += faces->solid.triangles() + faces->leaves.triangles() + faces->water.triangles();
    return count;
  }

  Country country;
  gfx::Lens lens;
  Scenery scenery;
};

std::shared_ptr<const Setup> shipped(const std::string& id) {
  return fixtures::setupOf(shippedFolder()(levelPath(id)));
}

TEST(VoxelCountry, IsTheSameEachTimeAndChangesWithTheSeed) {
  const auto cornersFor = [](uint32_t seed) {
    const Outlook outlook(fixtures::meadow([seed](Level& level) { level.scenerySeed = seed; }), {},
                          Quality::Economy);
    std::vector<glm::vec3> corners;
    for (const gfx::Vertex& vertex : outlook.scenery.near.solid.vertices) corners.push_back(vertex.position);
    return corners;
  };
  const auto first = cornersFor(4);
  EXPECT_TRUE(first == cornersFor(4));
  EXPECT_FALSE(first == cornersFor(5));
}

TEST(VoxelCountry, HidesNeitherTheRoadNorAPedestalEvenInAThickForest) {
  const auto setup = fixtures::meadow([](Level& level) {
    level.treeDensity = 1;
    level.hero = false;
    level.lanterns.clear();
  });
  for (const Viewpoint viewpoint : {Viewpoint::Game, Viewpoint::Cinema}) {
    const Outlook outlook(setup, {.viewpoint = viewpoint});
    for (const Vec2 pedestal : setup->pedestals)
      EXPECT_TRUE(outlook.shows(above(pedestal, solid::Stone::top)));
    for (int travelled = 3; travelled < setup->path.length() - 1; travelled += 2)
      EXPECT_TRUE(outlook.shows(above(setup->path.pointAt(travelled), 0.15))) << travelled;
    EXPECT_FALSE(outlook.shows(above(setup->level.castle, 0.15)));
  }
}

TEST(VoxelCountry, RaisesTheCinemaOverACastleThatStandsBeforeTheRoad) {
  EXPECT_GT(chooseAngle(Viewpoint::Cinema, *shipped("monde3-4")).pitch,
            chooseAngle(Viewpoint::Cinema, *shipped("monde3-1")).pitch);
}

TEST(VoxelCountry, CarriesTheRoadOverWaterOnALevelBridge) {
  const auto setup = fixtures::meadow([](Level& level) { level.ponds = {{{15, 10.5}, 2}}; });
  const Country country(setup, *fixtures::art()->voxelRecipes, Quality::Full);
  const Terrain& terrain = country.terrain();
  EXPECT_TRUE(terrain.columnUnder({15, 10.5}).isBridged);
  EXPECT_LT(terrain.floorAt({15, 11.7}), 0);
  for (int step = 0; step < 4 * setup->path.length(); ++step)
    EXPECT_EQ(terrain.floorAt(setup->path.pointAt(step / 4.0)), 0);
  for (const Vec2 pedestal : setup->pedestals) EXPECT_EQ(terrain.floorAt(pedestal), 0);
}

TEST(VoxelCountry, LeavesAHeroNoCliffToClimb) {
  const Country country(fixtures::meadow(), *fixtures::art()->voxelRecipes, Quality::Full);
  ASSERT_TRUE(country.landscape().level().hero);
  eachPlace({}, {24 * blocksPerCell - 1, 0, 14 * blocksPerCell - 1}, [&](glm::ivec3 place) {
    const Column column = country.terrain().columnAt({place.x, place.z});
    const bool isPond =
        country.landscape().toWater((Vec2{place.x, place.z} + 0.5) / double{blocksPerCell}) < 0.1;
    EXPECT_TRUE(isPond || column.top == 0 || column.top == 1) << place.x << " " << place.z;
  });
}

TEST(VoxelCountry, HasLandUnderEveryPixelShortOfTheHaze) {
  const auto setup = fixtures::meadow();
  for (const Viewpoint viewpoint : {Viewpoint::Game, Viewpoint::Cinema}) {
    for (const glm::ivec2 size : {glm::ivec2{390, 844}, {3440, 1440}}) {
      const gfx::Lens lens = solid::lensOf({.width = size.x, .height = size.y, .viewpoint = viewpoint},
                                           chooseAngle(viewpoint, *setup), *setup);
      const std::vector<Parcel> parcels = Parcelling(setup->level, 1).seenBy(lens);
      eachPlace({}, {8, 0, 8}, [&](glm::ivec3 eighths) {
        const gfx::Ray ray = lens.rayThrough(size * glm::ivec2{eighths.x, eighths.z} / 8);
        const glm::vec3 point = gfx::atHeight(ray, 0);
        if (ray.direction.y >= 0 || glm::length(point) > 90) return;
        EXPECT_TRUE(std::any_of(parcels.begin(), parcels.end(), [&](const Parcel& parcel) {
          return distanceTo(parcel.area(), {point.x, point.z}) <= 0;
        }));
      });
    }
  }
}

TEST(VoxelCountry, KeepsToItsTrianglesOnAPhone) {
  for (const Viewpoint viewpoint : {Viewpoint::Game, Viewpoint::Cinema}) {
    const Camera phone{
        .width = 844, .height = 390, .insets = {.top = 50, .bottom = 50}, .viewpoint = viewpoint};
    const Outlook full(shipped("monde3-4"), phone);
    EXPECT_LE(full.triangles(), 160'000);
    EXPECT_GT(full.scenery.near.blocks, 30'000);
    RecordProperty(std::string(viewpointNames[indexOf(viewpoint)]) + "Blocks",
                   full.scenery.near.blocks + full.scenery.far.blocks);
    EXPECT_LE(Outlook(shipped("monde3-4"), phone, Quality::Economy).triangles(), 52'000);
  }
}

TEST(VoxelCastle, OpensItsGateOnTheSideThatThePathArrivesAt) {
  const std::array<Vec2, 4> sides = {{{-1, 0}, {1, 0}, {0, -1}, {0, 1}}};
  for (const Vec2 gateSide : sides) {
    Level level;
    level.path = {gateSide * 5.0, gateSide * 1.4};
    const Grid castle = castleOf(level).buildings.front();
    for (const Vec2 side : sides)
      EXPECT_EQ(castle.at(castle.placeOf(above(side * 1.33, 0.3))).stuff == Stuff::Planks, side == gateSide);
  }
}

}  // namespace
}  // namespace recre::gardiens::voxel
