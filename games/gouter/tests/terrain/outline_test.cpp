#include "games/gouter/terrain/outline.hpp"

#include <algorithm>
#include <map>

#include <gtest/gtest.h>

#include "games/gouter/tests/terrain/samples.hpp"

namespace recre::gouter {
namespace {

std::vector<Outline> allOutlines(const Terrain& terrain) {
  std::vector<Outline> all;
  for (int row = 0; row < terrain.chunksDown(); ++row) {
    for (int column = 0; column < terrain.chunksAcross(); ++column) {
      for (Outline& outline : outlinesOf(terrain, column, row)) all.push_back(std::move(outline));
    }
  }
  return all;
}

std::vector<std::pair<Vec2, Vec2>> edgesOf(const std::vector<Outline>& outlines) {
  std::vector<std::pair<Vec2, Vec2>> edges;
  for (const auto& [points, isLoop, before, after] : outlines) {
    for (size_t index = 1; index < points.size(); ++index)
      edges.emplace_back(points[index - 1], points[index]);
    if (isLoop) edges.emplace_back(points.back(), points.front());
  }
  return edges;
}

double crossOf(Vec2 a, Vec2 b) { return a.x * b.y - a.y * b.x; }
bool goSameWay(Vec2 a, Vec2 b) { return crossOf(a, b) == 0 && dot(a, b) > 0; }

int windingRound(Vec2 point, const std::vector<std::pair<Vec2, Vec2>>& edges) {
  int winding = 0;
  for (const auto& [from, to] : edges) {
    if ((from.y < point.y) == (to.y < point.y)) continue;
    const double crossing = from.x + (to.x - from.x) * (point.y - from.y) / (to.y - from.y);
    if (crossing > point.x) winding += to.y > from.y ? 1 : -1;
  }
  return winding;
}

Terrain bittenCake(uint32_t seed) {
  const Materials materials = sampleMaterials();
  Random random(seed);
  Terrain terrain = layeredCake();
  for (int count = 0; count < 30; ++count) apply(terrain, materials, randomOp(random, terrain));
  return terrain;
}

std::vector<Terrain> awkwardCakes() {
  Random random(4);
  return {bittenCake(1), bittenCake(2), bittenCake(3), speckledCake(random, 128, 70)};
}

TEST(AFloor, IsOneLevelEdgeAcrossAChunkThatRunsToTheRight) {
  Terrain terrain(192, 128);
  terrain.paint({0, 40, 192, 88}, material::sponge);
  const auto outlines = outlinesOf(terrain, 1, 0);
  ASSERT_EQ(outlines.size(), 1U);
  EXPECT_EQ(outlines[0].points, (std::vector<Vec2>{{63.5, 40}, {127.5, 40}}));
}

TEST(AChunkInsideTheCake, HasNoOutlineBetweenItsMaterials) {
  Terrain terrain(192, 192);
  terrain.paint(terrain.area(), material::sponge);
  terrain.paint({80, 80, 20, 20}, material::jelly);
  EXPECT_TRUE(outlinesOf(terrain, 1, 1).empty());
}

TEST(PixelsThatTouchByACorner, HaveALoopEach) {
  const auto outlines = allOutlines(drawnCake({"....", ".1..", "..1.", "...."}));
  ASSERT_EQ(outlines.size(), 2U);
  for (const Outline& outline : outlines) EXPECT_TRUE(outline.isLoop && outline.points.size() >= 3);
}

TEST(ARoundHole, IsFollowedWithinAPixelByFewEdges) {
  Terrain terrain(64, 64);
  terrain.paint(terrain.area(), material::sponge);
  apply(terrain, sampleMaterials(), Carve{{32, 32, 25}, 9});
  const auto edges = edgesOf({outlinesOf(terrain, 0, 0).back()});
  EXPECT_LT(edges.size(), 24U);
  for (const auto& [from, to] : edges) EXPECT_NEAR(distance(lerp(from, to, 0.5), {32.5, 32.5}), 25, 1.01);
}

// Only outlines that close, with the cake on their right, wind once round each pixel of it.
TEST(Outlines, WindOnceRoundTheCakeAndNotRoundTheVoid) {
  const Terrain terrain = bittenCake(5);
  const auto edges = edgesOf(allOutlines(terrain));
  for (int y = 1; y < terrain.height(); y += 5) {
    for (int x = 1; x < terrain.width(); x += 5) {
      int solid = 0;
      for (int near = 0; near < 9; ++near)
        solid += terrain.isSolid(x + near % 3 - 1, y + near / 3 - 1) ? 1 : 0;
      if (solid % 9 != 0) continue;
      ASSERT_EQ(windingRound({x + 0.5, y + 0.501}, edges), solid / 9) << x << ", " << y;
    }
  }
}

TEST(Outlines, HaveNoEdgeShorterThanHalfAPixel) {
  for (const Terrain& terrain : awkwardCakes()) {
    for (const auto& [from, to] : edgesOf(allOutlines(terrain))) ASSERT_GE(distance(from, to), 0.5);
  }
}

TEST(Outlines, MeetAtEverySeamWithGhostsOnEachOthersEdges) {
  for (const Terrain& terrain : awkwardCakes()) {
    std::map<std::pair<double, double>, Outline> byStart;
    for (Outline& line : allOutlines(terrain)) {
      if (!line.isLoop) byStart[{line.points[0].x, line.points[0].y}] = std::move(line);
    }
    ASSERT_GT(byStart.size(), 10U);
    for (const auto& [start, line] : byStart) {
      const Vec2 seam = line.points.back();
      const auto next = byStart.find({seam.x, seam.y});
      ASSERT_TRUE(next != byStart.end());
      ASSERT_TRUE(goSameWay(line.after - seam, next->second.points[1] - seam));
      ASSERT_TRUE(goSameWay(next->second.before - seam, line.points[line.points.size() - 2] - seam));
    }
  }
}

TEST(Outlines, DependOnNoPixelBeyondTheirReach) {
  Random random(6);
  const Terrain whole = speckledCake(random, 192, 192);
  const Area near = Area{64, 64, 64, 64}.grown(outlineReach);
  Terrain cropped(192, 192);
  for (int y = near.y; y < near.bottom(); ++y) cropped.paintRow(near.x, y, whole.row(near.x, y, near.width));
  const auto expected = outlinesOf(whole, 1, 1);
  const auto found = outlinesOf(cropped, 1, 1);
  const auto isSame = [](const Outline& a, const Outline& b) {
    return a.points == b.points && a.before == b.before && a.after == b.after;
  };
  EXPECT_TRUE(std::equal(found.begin(), found.end(), expected.begin(), expected.end(), isSame));
}

}  // namespace
}  // namespace recre::gouter
