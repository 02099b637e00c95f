#ifdef RECRE_HAS_EGL

#include <gtest/gtest.h>

#include "engine/gfx/model/shapes.hpp"
#include "engine/gfx/offscreen.hpp"
#include "engine/gfx/scene/renderer.hpp"

namespace recre::gfx {
namespace {

constexpr int side = 80;
constexpr Color red = rgb(0xff0000);
constexpr Color blue = rgb(0x0000ff);
constexpr Color white = rgb(0xffffff);
constexpr Color black = rgb(0x000000);
const Bounds stage{{-4, 0, -4}, {4, 3, 4}};

MaterialSpec showing(const std::string& color) {
  return {.surface = "vec4 shade() { return " + color + "; }"};
}

// Seen from straight above, ten pixels to a unit.
class Scenes : public testing::Test {
 protected:
  Image draw() {
    const RenderTarget target(side, side);
    stats = renderer.draw(scene, lens, setting, finish, target.framebuffer());
    EXPECT_FALSE(OffscreenContext::takeError());
    return target.read();
  }

  static Color at(const Image& picture, float x, float z) {
    return picture.get(static_cast<int>(40 + 10 * x), static_cast<int>(40 + 10 * z));
  }

  void addFloor(Material& material) { scene.add(block, material, {matrixOf({{0, -0.5, 0}, {9, 1, 9}})}); }

  OffscreenContext context;
  SceneRenderer renderer{{.shadowSide = 256}};
  Lens lens{{.pitch = 1.5707963}, stage.corners(), {side, side}, {0, 0, side, side}};
  Setting setting{.reach = stage, .sunward = {-1, 1, 0}};
  Finish finish;
  Mesh block{cube()};
  Material plain{showing("vColor")};
  Scene scene;
  DrawStats stats;
};

TEST_F(Scenes, DrawEveryInstanceOfAMeshInOneCallAndTheNearestInFront) {
  scene.add(block, plain, {.place = matrixOf({{0, 2, 0}}), .tint = red, .castsShadow = false});
  draw();
  const DrawStats one = stats;
  scene.add(block, plain, {.place = matrixOf({{0, 0, 0}, {3, 1, 3}}), .tint = blue, .castsShadow = false});
  const Image picture = draw();
  EXPECT_EQ(at(picture, 0, 0), red);
  EXPECT_EQ(at(picture, 1, 1), blue);
  EXPECT_EQ(stats.drawCalls, one.drawCalls);
  EXPECT_EQ(stats.triangles, one.triangles + 12);
}

TEST_F(Scenes, CastShadowsAwayFromTheSunUnlessToldNotTo) {
  Material sunlit(showing("vec4(vec3(sunlitAt(vPlace, normalize(vNormal), 1.0)), 1.0)"));
  addFloor(sunlit);
  scene.add(block, plain, {matrixOf({{0, 2, -2}})});
  scene.add(block, plain, {.place = matrixOf({{0, 2, 2}}), .castsShadow = false});
  const Image picture = draw();
  EXPECT_EQ(at(picture, 2, -2), black);
  EXPECT_EQ(at(picture, -2, -2), white);
  EXPECT_EQ(at(picture, 2, 2), white);
}

TEST_F(Scenes, LetTheEyeAndTheSunThroughHoles) {
  Material sunlit(showing("vec4(vec3(sunlitAt(vPlace, normalize(vNormal), 1.0)), 1.0)"));
  Material halved(
      {.surface = showing("vColor").surface, .holes = "bool isHole() { return vPlace.z > 0.0; }"});
  addFloor(sunlit);
  scene.add(block, halved, {.place = matrixOf({{0, 2, 0}, {1, 1, 4}}), .tint = red});
  const Image picture = draw();
  EXPECT_EQ(at(picture, 0, -1), red);
  EXPECT_EQ(at(picture, 2, -1), black);
  EXPECT_EQ(at(picture, 0, 1), white);
  EXPECT_EQ(at(picture, 2, 1), white);
}

TEST_F(Scenes, LightTheGroundUnderEachLampAndPileUpShortOfWhite) {
  Material lamplit(showing("vec4(lamplightAt(vPlace), 1.0)"));
  addFloor(lamplit);
  scene.add(Lamp{{2, -2}, 1.5, {0.5, 0, 0}});
  for (int lamp = 0; lamp < 3; ++lamp) scene.add(Lamp{{-2, -2}, 1.5, {0.5, 0, 0}});
  const Image picture = draw();
  EXPECT_NEAR(at(picture, 2, -2).r, 255 * 0.5, 4);
  EXPECT_NEAR(at(picture, -2, -2).r, 255 * 0.875, 4);
  EXPECT_EQ(at(picture, 2, 2), black);
}

TEST_F(Scenes, PoseEachInstanceByItsOwnBonesHoweverMany) {
  Material jointed({.surface = showing("vColor").surface, .hasBones = true});
  const Mesh limb(painted(cube(), {.bone = 199}));
  std::vector<glm::mat4> bones(200, glm::mat4{1});
  bones[199] = matrixOf({{2, 0, 0}});
  scene.add(limb, jointed, {.tint = red}, bones);
  bones[199] = matrixOf({{0, 0, -2}});
  scene.add(limb, jointed, {.tint = blue}, bones);
  const Image picture = draw();
  EXPECT_EQ(at(picture, 2, 0), red);
  EXPECT_EQ(at(picture, 0, -2), blue);
  EXPECT_EQ(at(picture, 0, 0), black);
}

TEST_F(Scenes, DrawOutlinesAsWideRoundSmallShapesAsRoundLargeOnes) {
  const Mesh ball(outlined(sphere(24), blue));
  setting.inkPixels = 3;
  scene.add(ball, plain, {matrixOf({{0, 0, -2.5}, glm::vec3{1}})});
  scene.add(ball, plain, {matrixOf({{0, 0, 1.5}, glm::vec3{4}})});
  const Image picture = draw();
  for (const int row : {15, 55}) {
    double inkPixels = 0;
    for (int x = 0; x < side; ++x) inkPixels += (picture.get(x, row).b - picture.get(x, row).r) / 255.0;
    EXPECT_NEAR(inkPixels, 2 * 3, 0.6);
  }
}

TEST_F(Scenes, BlendAfterAllThatIsOpaque) {
  Material glass({.surface = showing("vColor").surface, .blend = Blend::Over});
  scene.add(block, glass, {.place = matrixOf({{0, 2, 0}}), .tint = rgb(0xff0000, 51)});
  addFloor(plain);
  EXPECT_EQ(at(draw(), 0, 0), rgb(0xffcccc));
}

TEST_F(Scenes, ACutOutIsClearWhereNothingIsAndHasNoDarkFringe) {
  finish.isCutOut = true;
  scene.add(block, plain, {.place = matrixOf({.size = glm::vec3{3}, .yaw = 0.5}), .tint = red});
  const Image picture = draw();
  EXPECT_EQ(at(picture, 0, 0), red);
  EXPECT_EQ(at(picture, 3, 3).a, 0);
  int edgePixels = 0;
  for (const Color pixel : picture.pixels) {
    edgePixels += static_cast<int>(pixel.a > 0 && pixel.a < 255);
    EXPECT_TRUE(pixel.a == 0 || pixel.r > 250);
  }
  EXPECT_GT(edgePixels, 20);
}

}  // namespace
}  // namespace recre::gfx

#endif
