#include <cmath>
#include <numbers>

#include <glm/geometric.hpp>
#include <gtest/gtest.h>

#include "engine/gfx/model/lens.hpp"
#include "engine/gfx/model/shapes.hpp"

namespace recre::gfx {
namespace {

constexpr float pi = std::numbers::pi_v<float>;

// Negative when the faces look inwards, and wrong when one is missing.
float volumeOf(const Geometry& shape, const std::vector<uint32_t>& triangles) {
  float volume = 0;
  for (size_t corner = 0; corner < triangles.size(); corner += 3) {
    const auto at = [&](size_t step) { return shape.vertices[triangles[corner + step]].position + 0.3F; };
    volume += glm::dot(at(0), glm::cross(at(1), at(2))) / 6;
  }
  return volume;
}

float volumeOf(const Geometry& shape) { return volumeOf(shape, shape.casting); }

bool normalsFollowFaces(const Geometry& shape) {
  for (size_t corner = 0; corner < shape.casting.size(); ++corner) {
    const auto at = [&](size_t step) {
      return shape.vertices[shape.casting[corner - corner % 3 + step]].position;
    };
    const glm::vec3 face = glm::normalize(glm::cross(at(1) - at(0), at(2) - at(0)));
    if (glm::dot(face, normalOf(shape.vertices[shape.casting[corner]])) < 0.3) return false;
  }
  return true;
}

TEST(Shapes, AreClosedAndFaceOutwards) {
  const std::vector<std::pair<Geometry, float>> volumes = {
      {cube(), 1},
      {sphere(48), pi / 6},
      {roundedCube(1, 12), pi / 6},
      {cylinder(48), pi / 4},
      {cone(48), pi / 12},
      {slab({{0, 0}, {2, 0}, {2, 1}, {0, 1}}, 0.25), 0.5},
      {tube({{{0, 0, 0}, 0}, {{1, 0, 0}, 0.5}, {{2, 0, 0}, 0.5}, {{3, 0, 0}, 0}}, 48), pi / 4 + pi / 6}};
  for (const auto& [shape, volume] : volumes) {
    EXPECT_NEAR(volumeOf(shape), volume, 0.01);
    EXPECT_TRUE(normalsFollowFaces(shape)) << volume;
  }
}

TEST(Shapes, HaveTheTrianglesThatTheyState) {
  EXPECT_EQ(square().triangles(), 2);
  EXPECT_EQ(sphere(8).triangles(), 8 * 6);
  EXPECT_EQ(roundedCube(0.5, 3).triangles(), 12 * 9);
}

TEST(Geometry, StaysRightSideOutWhenMirrored) {
  Geometry mirrored;
  append(mirrored, cone(12), matrixOf({.at = {3, 0, 0}, .size = {-2, 1, 1}, .roll = 1}));
  EXPECT_NEAR(volumeOf(mirrored), 2 * volumeOf(cone(12)), 1e-4);
  EXPECT_TRUE(normalsFollowFaces(mirrored));
}

TEST(Geometry, AnOutlineIsInsideOutHasNoCracksAndCastsNoShadow) {
  const Geometry inked = outlined(cube(), rgb(0x102030));
  EXPECT_NEAR(volumeOf(inked, inked.casting), 1, 1e-4);
  EXPECT_NEAR(volumeOf(inked, inked.shadowless), -1, 1e-4);
  for (const uint32_t index : inked.shadowless) {
    const Vertex& corner = inked.vertices[index];
    EXPECT_LT(glm::distance(normalOf(corner), glm::normalize(corner.position)), 0.03);
    EXPECT_EQ(corner.ink, 128);
  }
}

TEST(Placing, ScalesThenRollsThenPitchesThenYaws) {
  const glm::mat4 place = matrixOf({{10, 0, 0}, {2, 1, 1}, pi / 2, pi / 2, pi / 2});
  // X doubles, rolls up to Y, pitches to Z, and yaws back to X.
  EXPECT_LT(glm::distance(glm::vec3{place * glm::vec4{1, 0, 0, 1}}, {12, 0, 0}), 1e-5);
  EXPECT_LT(glm::distance(glm::vec3{matrixOf({.yaw = pi / 2})[2]}, {1, 0, 0}), 1e-5);
}

const Bounds field{{0, 0, 0}, {24, 2, 14}};

TEST(Lenses, FillTheirWindowWithTheSubject) {
  const Rect window{20, 60, 700, 500};
  for (const Angle angle : {Angle{}, Angle{0.5, 0.5, 25}}) {
    const Lens lens(angle, field.corners(), {800, 600}, window);
    glm::vec2 least{1e6};
    glm::vec2 most{-1e6};
    for (const glm::vec3 corner : field.corners()) {
      least = glm::min(least, lens.toPixel(corner));
      most = glm::max(most, lens.toPixel(corner));
    }
    EXPECT_NEAR(least.x, window.x, 0.01);
    EXPECT_NEAR(most.x, window.right(), 0.01);
    EXPECT_NEAR((least.y + most.y) / 2, 310, 0.01);
  }
}

TEST(Lenses, FindAPointAgainFromItsPixel) {
  for (const Angle angle : {Angle{}, Angle{-0.7, 0.4, 20}}) {
    const Lens lens(angle, field.corners(), {844, 390}, {0, 0, 844, 390});
    for (const glm::vec3 point : field.corners())
      EXPECT_LT(glm::distance(atHeight(lens.rayThrough(lens.toPixel(point)), point.y), point), 0.005);
  }
}

TEST(Lenses, ShrinkWhatIsFarOnlyWithPerspective) {
  const Lens flat({}, field.corners(), {800, 600}, {0, 0, 800, 600});
  const Lens deep({.distance = 20}, field.corners(), {800, 600}, {0, 0, 800, 600});
  EXPECT_NEAR(flat.pixelsPerUnitAt(field.min), flat.pixelsPerUnitAt(field.max), 0.01);
  EXPECT_LT(deep.pixelsPerUnitAt(field.min), 0.7 * deep.pixelsPerUnitAt(field.max));
  EXPECT_TRUE(flat.sees({-1, 0, 7}, 1.1));
  EXPECT_FALSE(flat.sees({-1, 0, 7}, 0.9));
}

TEST(Rays, MeetTheNearestTriangleOfAPosedShape) {
  const Ray down{{5, 10, 0.1}, {0, -1, 0}};
  const std::array bones = {matrixOf({.at = {0, 2, 0}})};
  EXPECT_EQ(distanceTo(down, cube(), matrixOf({.at = {5.2, 0, 0}})), 9.5F);
  EXPECT_EQ(distanceTo(down, cube(), matrixOf({.at = {5.2, 0, 0}}), bones), 7.5F);
  EXPECT_FALSE(distanceTo(down, cube(), matrixOf({.at = {5.6, 0, 0}})));
  EXPECT_FALSE(distanceTo(down, cube(), matrixOf({.at = {5.2, 20, 0}})));
}

}  // namespace
}  // namespace recre::gfx
