#ifdef RECRE_HAS_EGL

#include <algorithm>
#include <cstdlib>

#include "engine/gfx/offscreen.hpp"
#include "engine/gfx/texture.hpp"
#include "games/gouter/tests/view/setting.hpp"
#include "games/gouter/view/stage.hpp"

namespace recre::gouter {
namespace {

constexpr Color blueWall = rgb(0x2040ff);

int brightnessOf(Color color) { return (color.r + color.g + color.b) / 3; }
bool isWall(Color color) { return color.b > color.r + 100; }
bool isInk(Color color) { return brightnessOf(color) < 75; }

// One texel of picture for each pixel of the slab's map, unless the screen is changed.
class Picture : public testing::Test {
 protected:
  void SetUp() override {
    if (!context.isReady()) GTEST_SKIP() << "No EGL driver";
    // Only the patterns that these pictures use are painted.
    content.materials[material::sponge] = shippedContent().materials[material::sponge];
    content.materials[material::jelly] = shippedContent().materials[material::jelly];
    stage = newStage();
  }

  std::unique_ptr<Stage> newStage() const {
    auto made = std::make_unique<Stage>(content, shippedEffects());
    made->setBackground(Image(16, 9, blueWall));
    return made;
  }

  Image take(Stage& from) const {
    const gfx::RenderTarget target(screen.width, screen.height);
    from.advance(sight, screen, 0);
    from.draw(sight, screen, target.framebuffer());
    EXPECT_FALSE(gfx::OffscreenContext::takeError());
    return target.read();
  }

  gfx::OffscreenContext context;
  Content content;
  Sight sight = sightOfSlab();
  Screen screen{.width = 640, .height = 448, .camera = Camera{{320, 224}}};
  std::unique_ptr<Stage> stage;
};

TEST_F(Picture, AFreshCutHasAFeltOutlineOfThreeOrFourPixelsAndADarkerInside) {
  take(*stage);
  sight.terrain.paint({200, 250, 160, 50}, material::empty);
  sight.terrain.paint({420, 250, 60, 60}, material::jelly);
  const Image picture = take(*stage);

  int inked = 0;
  for (int x = 220; x < 320; ++x) {
    for (int y = 292; y < 308; ++y) inked += isInk(picture.get(x, y)) ? 1 : 0;
  }
  EXPECT_NEAR(inked / 100.0, 3.5, 0.75);
  EXPECT_FALSE(isWall(picture.get(280, 275)));
  EXPECT_LT(brightnessOf(picture.get(280, 275)), brightnessOf(picture.get(280, 340)) - 40);
  EXPECT_LT(picture.get(450, 280).g, picture.get(280, 340).g - 50);
  EXPECT_TRUE(isWall(picture.get(280, 150)));
}

TEST_F(Picture, RedrawingOnlyStaleChunksLeavesNoSeam) {
  take(*stage);
  // Each just inside a chunk, so that its outline, light and shade reach into the next.
  sight.terrain.paint({128, 256, 64, 64}, material::empty);
  sight.terrain.paint({384, 256, 64, 64}, material::jelly);
  const Image patched = take(*stage);
  const Image fresh = take(*newStage());
  for (int y = 230; y < 346; ++y) {
    for (int x = 100; x < 480; ++x) ASSERT_EQ(patched.get(x, y), fresh.get(x, y)) << x << ", " << y;
  }
}

TEST_F(Picture, AFallingBlockLooksAsItDidInTheCake) {
  const Image before = take(*stage);
  breakOff(sight, slab);
  sight.scene.blocks = {{.block = 1, .position = {320, 296 - 150}}};
  const Image after = take(*stage);
  for (int y = slab.y + 1; y < slab.bottom(); y += 3)
    EXPECT_NEAR(brightnessOf(after.get(300, y - 150)), brightnessOf(before.get(300, y)), 6) << y;
  EXPECT_TRUE(isWall(after.get(300, 350)));
}

TEST_F(Picture, KitchenAndCustardFillAnyWindowFarBeyondTheMap) {
  sight.scene.custardY = 400;
  for (const auto& [width, height] : {std::pair{400, 40}, std::pair{40, 400}}) {
    screen = {.width = width, .height = height, .camera = Camera{{-9000, 400}, 0.2}};
    const Image picture = take(*stage);
    for (const int x : {0, width - 1}) {
      EXPECT_TRUE(isWall(picture.get(x, 0)));
      EXPECT_GT(picture.get(x, height - 1).r, picture.get(x, height - 1).b + 40);
    }
  }
}

TEST_F(Picture, ACoughBlursTheOutlines) {
  sight.scene.fighters = {{.position = {-500, 0}, .isCoughing = true}};
  sight.own = {0};
  screen.showsMarkers = false;
  const auto inkIn = [](const Image& picture) {
    return std::count_if(picture.pixels.begin(), picture.pixels.end(), isInk);
  };
  const auto sharp = inkIn(take(*stage));
  for (int tenth = 0; tenth < 3; ++tenth) stage->advance(sight, screen, 0.1);
  const Image blurred = take(*stage);
  EXPECT_LT(inkIn(blurred), sharp / 10);
  EXPECT_GT(blurred.get(320, 300).r, blurred.get(320, 100).r + 80);  // The cake is still the right way up.
}

}  // namespace
}  // namespace recre::gouter

#endif
