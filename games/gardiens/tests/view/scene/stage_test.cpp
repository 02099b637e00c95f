#include "games/gardiens/view/pixel/stage.hpp"

#include <gmock/gmock.h>

#include "games/gardiens/view/pixel/viewport.hpp"

namespace recre::gardiens::pixel {
namespace {

constexpr gfx::Rect view{0, 0, 100, 100};

Picture post() { return {Image(4, 10, rgb(0xffffff)), 2, 10}; }

TEST(Stage, DrawsByLayerThenFromNorthToSouth) {
  Stage stage;
  stage.begin(view, {});
  const auto put = [&](uint8_t name, Layer layer, double depth) {
    stage.dot({50, 50}, 1, {.color = rgb(name), .layer = layer, .depth = depth});
  };
  put(5, Layer::Signs, -100);
  put(4, Layer::Standing, 30);
  put(3, Layer::Standing, -20);
  put(1, Layer::Ground, 90);
  put(2, Layer::Ground, 0);
  std::vector<int> names;
  for (const gfx::Quad& quad : stage.sortedQuads()) names.push_back(quad[0].tint.b);
  EXPECT_THAT(names, testing::ElementsAre(1, 2, 3, 4, 5));
}

TEST(Stage, PaintsAPictureOnlyOnce) {
  Stage stage;
  int paintings = 0;
  for (const int frame : {0, 1, 0, 1}) {
    stage.begin(view, {});
    stage.sprite(spriteKey("post", frame), [&] {
      ++paintings;
      return post();
    });
  }
  EXPECT_EQ(paintings, 2);
}

TEST(Stage, MakesRoomAgainOnceItsAtlasIsFull) {
  Stage stage;
  const auto large = [] { return Picture{Image(300, 300)}; };
  int count = 0;
  while (!stage.hasRunOutOfRoom()) stage.sprite(spriteKey("large", ++count), large);
  stage.begin(view, {});
  EXPECT_EQ(stage.sprite(spriteKey("large", count), large).texels.width, 300);
}

TEST(Stage, ThrowsAShadowAwayFromTheSunEvenFromOutOfView) {
  Stage stage;
  stage.begin(view, {1, 0.5});
  stage.put(stage.sprite(spriteKey("post"), post), {.at = {-4, 50}, .shadow = true});
  EXPECT_TRUE(stage.sortedQuads().empty());
  const gfx::Quad& shadow = stage.shadows().at(0);
  EXPECT_EQ(shadow[0].x - shadow[2].x, 10);
  EXPECT_EQ(shadow[0].y - shadow[2].y, 5);
}

TEST(Viewport, UsesTheLargestWholeScaleAtWhichThePlayAreaFits) {
  const Level level;
  EXPECT_EQ(viewportOf({1280, 720}, level).scale, 3);
  EXPECT_EQ(viewportOf({1280, 720, {.top = 64}}, level).scale, 2);
  EXPECT_EQ(viewportOf({1920, 1080}, level).scale, 4);
  EXPECT_EQ(viewportOf({844 * 3, 390 * 3}, level).scale, 5);
  EXPECT_EQ(viewportOf({1280, 720}, {.width = 48, .height = 32}).scale, 1);
  EXPECT_EQ(viewportOf({0, 0}, level).scale, 1);
}

TEST(Viewport, FillsTheWindowAndShowsAllThePlayAreaWhateverTheInsets) {
  const Level level;
  Random random(1);
  for (int trial = 0; trial < 1000; ++trial) {
    const Camera camera{384 + random.below(3000),
                        224 + random.below(2000),
                        {random.below(300), random.below(300), random.below(300), random.below(300)}};
    const Viewport viewport = viewportOf(camera, level);
    const Vec2 topLeft = viewport.toScreen({0, 0});
    const Vec2 bottomRight = viewport.toScreen({level.width, level.height});
    ASSERT_TRUE(topLeft.x >= 0 && topLeft.y >= 0 && bottomRight.x <= camera.width &&
                bottomRight.y <= camera.height);
    ASSERT_GE(viewport.view.width * viewport.scale, camera.width);
    ASSERT_GE(viewport.view.height * viewport.scale, camera.height);
    ASSERT_LT(distance(viewport.toGround(viewport.toScreen({3.3, 7.7})), {3.3, 7.7}), 1e-9);
  }
}

TEST(Viewport, SlidesFromUnderAnInsetBeforeItShrinks) {
  EXPECT_EQ(viewportOf({1280, 720, {.top = 48}}, {}).scale, 3);
  EXPECT_GE(viewportOf({1280, 720, {.top = 48}}, {}).toScreen({0, 0}).y, 48);
}

}  // namespace
}  // namespace recre::gardiens::pixel
