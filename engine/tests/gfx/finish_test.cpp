#ifdef RECRE_HAS_EGL

#include <algorithm>

#include <gtest/gtest.h>

#include "engine/gfx/model/shapes.hpp"
#include "engine/gfx/offscreen.hpp"
#include "engine/gfx/scene/renderer.hpp"

namespace recre::gfx {
namespace {

constexpr int floorPixels = 80;
constexpr Color slate = rgb(0x304050);
constexpr Color ember = rgb(0xc04020);
const Bounds floorBounds{{-4, 0, -4}, {4, 3, 4}};

// An unlit floor seen from straight above, ten pixels to a unit. An instance's glow is its bloom.
class Finishing : public testing::Test {
 protected:
  Finishing() { addBlock({{0, -0.5, 0}, {9, 1, 9}}, slate); }

  void addBlock(const Placing& placing, Color color, float glow = 0) {
    scene.add(block, flat, {.place = matrixOf(placing), .tint = color, .glow = glow});
  }

  Image draw(const Finish& finish, bool isEconomy = false) {
    const RenderTarget target(floorPixels, floorPixels);
    SceneRenderer renderer({.isEconomy = isEconomy, .shadowSide = 128});
    passes = renderer.draw(scene, lens, setting, finish, target.framebuffer()).screenPasses;
    EXPECT_FALSE(OffscreenContext::takeError());
    return target.read();
  }

  OffscreenContext context;
  Lens lens{{.pitch = 1.5707963},
            floorBounds.corners(),
            {floorPixels, floorPixels},
            {0, 0, floorPixels, floorPixels}};
  Setting setting{.reach = floorBounds, .sunward = {-1, 0.3, 0}, .sunlight = {1, 0.8, 0}};
  Mesh block{cube()};
  Material flat{{.surface = "vec4 shade() { bloom = vTraits.x; return vColor; }"}};
  Scene scene;
  int passes = 0;
};

TEST_F(Finishing, ByDefaultChangesNothingInOnePass) {
  addBlock({}, ember, 1);
  const Image picture = draw({});
  EXPECT_EQ(picture.get(40, 40), ember);
  EXPECT_EQ(picture.get(47, 40), slate);
  EXPECT_EQ(passes, 1);
}

TEST_F(Finishing, BloomSpreadsTheColourOfWhatIsMarkedAndFadesWithDistance) {
  addBlock({{-2, 0, -2}}, ember, 1);
  addBlock({{2, 0, 2}}, ember);
  const Image picture = draw({.bloom = 1});
  const Color beside = picture.get(28, 20);
  EXPECT_GT(beside.r, slate.r + 10);
  EXPECT_LT(beside.b, slate.b + 3);
  EXPECT_LT(picture.get(36, 20).r, beside.r);
  EXPECT_EQ(picture.get(68, 60), slate);
}

TEST_F(Finishing, GlareStopsShortOfWhite) {
  addBlock({.size = {6, 1, 6}}, rgb(0xe0e0e0), 1);
  const Color middle = draw({.bloom = 1, .shafts = 1}).get(40, 40);
  EXPECT_GT(middle.g, 0xe0);
  EXPECT_LT(middle.g, 0.93 * 255);
}

TEST_F(Finishing, ShaftsHaveTheSunsColourAndAreCutByShadows) {
  const Color open = draw({.shafts = 1}).get(15, 20);
  EXPECT_GT(open.r, slate.r + 2);
  EXPECT_EQ(open.b, slate.b);

  addBlock({{-3.5, 4, -2}, {0.2, 8, 4}}, ember);
  EXPECT_LT(draw({.shafts = 1}).get(15, 20).r - slate.r, 0.6 * (open.r - slate.r));
}

TEST_F(Finishing, BlurSoftensTheTopAndLeavesTheMiddleSharp) {
  addBlock({{2, 0, 0}, {4, 1, 9}}, ember);
  const Image picture = draw({.blur = 8});
  EXPECT_GT(picture.get(39, 1).r, slate.r + 20);
  EXPECT_EQ(picture.get(39, 40), slate);
}

TEST_F(Finishing, EconomyAndCutOutsKeepOnePassAndNoGlare) {
  addBlock({}, ember, 1);
  EXPECT_EQ(draw({.bloom = 1, .shafts = 1, .blur = 1}, true).get(47, 40), slate);
  EXPECT_EQ(passes, 1);
  EXPECT_EQ(draw({.bloom = 1, .shafts = 1, .isCutOut = true}).get(47, 40), slate);
  EXPECT_EQ(passes, 1);
}

TEST_F(Finishing, GradesThenDarkensTheCorners) {
  const Image picture = draw({.exposure = 2, .saturation = 0, .vignette = 1});
  const Color middle = picture.get(40, 40);
  EXPECT_NEAR(middle.r, 2 * (0.21 * slate.r + 0.72 * slate.g + 0.07 * slate.b), 1);
  EXPECT_EQ(middle.r, middle.b);
  EXPECT_LT(picture.get(0, 0).r, 0.6 * middle.r);
}

}  // namespace
}  // namespace recre::gfx

#endif
