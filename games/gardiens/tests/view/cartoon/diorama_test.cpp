#ifdef RECRE_HAS_EGL

#include <gtest/gtest.h>

#include "engine/gfx/offscreen.hpp"
#include "engine/gfx/scene/renderer.hpp"
#include "games/gardiens/tests/view/scene/fixtures.hpp"
#include "games/gardiens/view/cartoon/cartoon.hpp"
#include "games/gardiens/view/solid/framing.hpp"

namespace recre::gardiens::cartoon {
namespace {

// The land alone, in flat light.
class CartoonLand : public testing::Test {
 protected:
  void SetUp() override { ASSERT_TRUE(context.isReady()); }

  std::unique_ptr<solid::Land> newLand() const {
    return makeLand({Era::Cartoon, Quality::Economy, fixtures::art(), game.setup});
  }

  Image draw(solid::Land& land, const Camera& camera) {
    const Frame frame{.game = game, .previous = game, .viewSeconds = 3, .camera = camera};
    const gfx::Lens lens = solid::lensOf(camera, land, *game.setup);
    gfx::Scene scene;
    land.put({scene, frame, lens, fixtures::art()->cartoonSkies.at({})});
    const gfx::RenderTarget target(camera.width, camera.height);
    renderer.draw(scene, lens, {.reach = land.reach()}, {}, target.framebuffer());
    EXPECT_FALSE(gfx::OffscreenContext::takeError());
    return target.read();
  }

  gfx::OffscreenContext context;
  gfx::SceneRenderer renderer{{.isEconomy = true, .shadowSide = 128}};
  Game game = startGame(fixtures::meadow(), 1);
};

TEST_F(CartoonLand, ShowsEarthUnderABonusPedestalJustWhileItIsAwake) {
  const Camera camera{.width = 160, .height = 120, .closeUp = CloseUp{{16, 8}, 5}};
  const auto land = newLand();
  const Image asleep = draw(*land, camera);
  ++game.pedestalsAwake;
  const Image awake = draw(*land, camera);
  EXPECT_FALSE(awake == asleep);
  EXPECT_TRUE(awake == draw(*newLand(), camera));
  --game.pedestalsAwake;
  EXPECT_TRUE(asleep == draw(*land, camera));
}

TEST_F(CartoonLand, FillsAWindowOfAnyShape) {
  const auto land = newLand();
  for (const Camera& camera : {Camera{98, 211}, Camera{344, 100}}) {
    const Image picture = draw(*land, camera);
    const auto isVoid = [](Color color) { return color.r + color.g + color.b == 0; };
    EXPECT_EQ(std::count_if(picture.pixels.begin(), picture.pixels.end(), isVoid), 0) << camera.width;
  }
}

}  // namespace
}  // namespace recre::gardiens::cartoon

#endif
