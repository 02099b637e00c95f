#include "games/gardiens/view/cartoon/scenery/plot.hpp"

#include <numbers>

#include <gtest/gtest.h>

#include "engine/gfx/model/ray.hpp"
#include "games/gardiens/tests/view/scene/fixtures.hpp"
#include "games/gardiens/view/cartoon/scenery/contour.hpp"
#include "games/gardiens/view/solid/land.hpp"

namespace recre::gardiens::cartoon {
namespace {

constexpr Area usualView{{-2, -4}, {26, 18}};

// The height at which the line of sight to a point of the ground first meets `geometry`.
std::optional<float> heightOver(Vec2 point, const gfx::Geometry& geometry) {
  const gfx::Ray ray{solid::above(point) + towardEye * 20.0F, -towardEye};
  const auto met = gfx::distanceTo(ray, geometry, glm::mat4{1});
  return met ? std::optional(ray.at(*met).y) : std::nullopt;
}

size_t drawnTrianglesOf(const Plot& plot) {
  const gfx::Geometry& scenery = plot.scenery.geometry;
  return scenery.triangles() + scenery.casting.size() / 3 + plot.ground.triangles() + plot.water.triangles();
}

TEST(Viewpoint, LooksAlongTheCamerasAngle) {
  EXPECT_LT(glm::distance(towardEye, gfx::directionOf({.pitch = cameraPitch})), 1e-6);
}

TEST(Contours, CoverWhatIsAboveTheLevelAndGoRoundIt) {
  Grid cone({{-3, -3}, {3, 3}}, 10);
  cone.lower({{-3, -3}, {3, 3}}, [](Vec2 place) { return 3 - distance(place, {0.1, 0}); });
  const Contour contour = contourOf(cone, 1, 1);
  double area = 0;
  for (size_t corner = 0; corner < contour.triangles.size(); corner += 3) {
    const glm::vec2 first = contour.triangles[corner + 1] - contour.triangles[corner];
    const glm::vec2 second = contour.triangles[corner + 2] - contour.triangles[corner];
    area += (first.y * second.x - first.x * second.y) / 2;
  }
  double length = 0;
  for (const Contour::Edge& edge : contour.edges) length += glm::distance(edge.from, edge.to);
  EXPECT_NEAR(area, 4 * std::numbers::pi, 0.06);
  EXPECT_NEAR(length, 4 * std::numbers::pi, 0.06);
}

TEST(Models, EveryKindOfPropHasOneThatFitsItsBulk) {
  for (size_t index = 0; index <= indexOf(PropKind::Windmill); ++index) {
    const auto kind = static_cast<PropKind>(index);
    for (const Finesse finesse : {Finesse::Rough, Finesse::Fine}) {
      const Model model = modelFor({.kind = kind, .variety = 1}, finesse);
      glm::vec2 extent{};
      for (const gfx::Vertex& vertex : model.geometry.vertices)
        extent = glm::max(extent, glm::abs(inPicture(vertex.position)));
      EXPECT_GT(extent.x, 0.4 * bulkOf(kind).radius) << index;
      EXPECT_LT(extent.x, bulkOf(kind).radius + 0.08) << index;
      EXPECT_LT(extent.y / towardEye.y, bulkOf(kind).height + 0.2) << index;
    }
  }
}

TEST(Plots, HideNeitherTheRoadNorAPedestal) {
  for (const auto& setup : fixtures::builtInLevels()) {
    if (setup->level.era != Era::Cartoon && setup->level.treeDensity < 0.5) continue;
    // A level places its lanterns where it likes.
    Level level = setup->level;
    level.lanterns.clear();
    const Landscape landscape(std::make_shared<const gardiens::Setup>(setup->numbers, level));
    const Plot plot = Planter(landscape, Quality::Economy).plotOf(usualView);
    std::vector<Vec2> places = landscape.pedestals();
    for (int step = 2; step < setup->path.length(); ++step)
      places.push_back(setup->path.pointAt(step, step % 2 == 0 ? 0.3 : -0.3));
    for (const Vec2 place : places) {
      if (landscape.toCastle(place) < 0.5 || landscape.toPlayArea(place) > 0) continue;
      // A bridge's deck is about that high.
      EXPECT_LT(heightOver(place, plot.scenery.geometry).value_or(0), 0.1)
          << level.id << " " << place.x << " " << place.y;
      EXPECT_LT(heightOver(place, plot.ground).value_or(0), 0.01)
          << level.id << " " << place.x << " " << place.y;
    }
  }
}

TEST(Plots, KeepToTheirTriangleBudgetOnAPhoneAndInAThickForest) {
  const Landscape landscape(fixtures::meadow([](Level& level) { level.treeDensity = 0.75; }));
  constexpr Area phoneView{{-8, -6}, {32, 20}};
  EXPECT_LE(drawnTrianglesOf(Planter(landscape, Quality::Full).plotOf(phoneView)), 155'000U);
  EXPECT_LE(drawnTrianglesOf(Planter(landscape, Quality::Economy).plotOf(phoneView)), 49'000U);
}

TEST(Plots, CarryTheRoadOverWaterOnABridge) {
  const Landscape landscape(fixtures::meadow([](Level& level) { level.ponds = {{{4, 3.5}, 2}}; }));
  const Plot plot = Planter(landscape, Quality::Economy).plotOf({{0, 0}, {8, 8}});
  EXPECT_FALSE(heightOver({4.05, 3.5}, plot.ground));
  EXPECT_NEAR(heightOver({4.05, 3.5}, plot.scenery.geometry).value_or(-1), 0, 0.08);
  EXPECT_EQ(floorOf(landscape, {4, 3.5}), 0);
  EXPECT_NEAR(heightOver({4, 4.6}, plot.water).value_or(0), floorOf(landscape, {4, 4.8}), 1e-4);
}

}  // namespace
}  // namespace recre::gardiens::cartoon
