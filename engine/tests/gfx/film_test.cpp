#ifdef RECRE_HAS_EGL

#include "engine/gfx/scene/film.hpp"

#include <gtest/gtest.h>

#include "engine/gfx/model/shapes.hpp"
#include "engine/gfx/offscreen.hpp"
#include "engine/gfx/scene/renderer.hpp"

namespace recre::gfx {
namespace {

// Grey cards in the dark, seen from the south at ten pixels to a unit.
class Developing : public testing::Test {
 protected:
  void addCard(glm::vec3 at, float brightness, float mark = 0) {
    scene.add(
        card, flat,
        {.place = matrixOf({.at = at}), .glow = mark, .extra = {brightness, 0, 0, 0}, .castsShadow = false});
  }

  Image develop(const Development& development, bool hasHighRange) {
    const RenderTarget target(80, 80);
    SceneRenderer renderer({.shadowSide = 16, .hasHighRange = hasHighRange});
    DrawStats stats;
    Film(hasHighRange)
        .develop(renderer.expose(scene, lens, {}, false, stats), development, target.framebuffer(), stats);
    EXPECT_FALSE(OffscreenContext::takeError());
    return target.read();
  }

  OffscreenContext context;
  Lens lens{
      {.pitch = 0, .distance = 100}, Bounds{{-4, -4, 0}, {4, 4, 0}}.corners(), {80, 80}, {0, 0, 80, 80}};
  Mesh card{square()};
  Material flat{{.surface = "vec4 shade() { bloom = vTraits.x; return vec4(vExtra.xxx, 1.0); }"}};
  Scene scene;
};

TEST_F(Developing, TellsLightsBeyondWhiteApartAndBloomsRoundThemAlone) {
  ASSERT_TRUE(canDrawHighRange());
  addCard({-3, 3, 0}, 0.9F);
  addCard({3, -3, 0}, 2.5F);
  const Image picture = develop({.bloom = 1}, true);
  // ACES takes 0.6 of 0.81 to 0.608, whose root is 199 / 255.
  EXPECT_NEAR(picture.get(10, 10).g, 199, 1);
  EXPECT_GT(picture.get(70, 70).g, 250);
  EXPECT_LT(picture.get(18, 10).g, 3);
  EXPECT_GT(picture.get(62, 70).g, 60);
}

TEST_F(Developing, WithoutHighRangeStillBloomsRoundWhatIsMarked) {
  addCard({-3, 3, 0}, 0.9F);
  addCard({3, -3, 0}, 0.9F, 1);
  const Image picture = develop({.bloom = 1}, false);
  EXPECT_LT(picture.get(18, 10).g, 3);
  EXPECT_GT(picture.get(62, 70).g, 12);
}

TEST_F(Developing, BlursWhatIsOutOfFocusAndNothingElse) {
  addCard({-2, 0, 0}, 1);
  addCard({2, 0, -5}, 1);
  const Image picture = develop({.blur = 0.06F, .focus = {99, 101, 1}}, true);
  EXPECT_EQ(picture.get(13, 40).g, 0);
  EXPECT_GT(picture.get(66, 40).g, 30);
}

}  // namespace
}  // namespace recre::gfx

#endif
