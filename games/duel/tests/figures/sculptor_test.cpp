#include "games/duel/view/sculpt/sculptor.hpp"

#include <algorithm>

#include <glm/geometric.hpp>
#include <gtest/gtest.h>

namespace recre::duel::sculpt {
namespace {

// In cubic cells. It is negative for a shape that is inside out.
float volumeOf(const Sculptor& sculptor) {
  const gfx::Geometry shape = sculptor.finished(Style::Realiste);
  float volume = 0;
  for (size_t corner = 0; corner < shape.casting.size(); corner += 3) {
    const auto at = [&](size_t step) { return shape.vertices[shape.casting[corner + step]].position; };
    volume += glm::dot(at(0), glm::cross(at(1), at(2))) / 6;
  }
  return volume;
}

TEST(Sculptor, ClosesItsShapesWithTheirOutsideOut) {
  EXPECT_NEAR(volumeOf(Sculptor(2).disc(oak, {}, 50, 100)), 0.785, 0.01);
  EXPECT_NEAR(volumeOf(Sculptor(2).rod(oak, {}, {30, 40, 0}, 20)), 0.096, 0.005);
  EXPECT_NEAR(volumeOf(Sculptor(2).ring(oak, {}, {50, 50}, 10)), 0.099, 0.005);
}

TEST(Sculptor, FillsAHollowOutlineGivenEitherWayRound) {
  EXPECT_NEAR(volumeOf(Sculptor(1).plate(oak, {}, {{0, 0}, {50, 50}, {100, 0}, {50, 100}}, 100)), 0.25, 1e-4);
  EXPECT_NEAR(volumeOf(Sculptor(1).plate(oak, {}, {{50, 100}, {100, 0}, {50, 50}, {0, 0}}, 100)), 0.25, 1e-4);
}

TEST(Sculptor, LaysPaintJustAboveTheShapeAndEachCoatAboveTheLast) {
  Sculptor sculptor(1);
  sculptor.ball(skin(0x010000), {}, 22);
  sculptor.dab(skin(0x020000), {9, 0}, {6, 6}).twin();
  sculptor.dab(skin(0x030000), {-9, 0}, {2, 2});
  std::array<float, 4> highest{};
  for (const gfx::Vertex& vertex : sculptor.finished(Style::Realiste).vertices) {
    const float height = glm::length(vertex.position) / cellsPerUnit;
    EXPECT_NEAR(height, 22.4, 0.5);
    highest.at(vertex.color.r) = std::max(highest.at(vertex.color.r), height);
  }
  EXPECT_GT(highest[2], highest[1]);
  EXPECT_GT(highest[3], highest[2]);
}

}  // namespace
}  // namespace recre::duel::sculpt
