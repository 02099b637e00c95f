#ifdef RECRE_HAS_EGL

#include <algorithm>

#include <gtest/gtest.h>

#include "engine/gfx/offscreen.hpp"
#include "engine/gfx/scene/renderer.hpp"
#include "games/gardiens/rules/step.hpp"
#include "games/gardiens/tests/view/scene/fixtures.hpp"
#include "games/gardiens/view/solid/framing.hpp"
#include "games/gardiens/view/voxel/voxel.hpp"

namespace recre::gardiens::voxel {
namespace {

class VoxelPicture : public testing::Test {
 protected:
  // The land alone, in a plain light.
  Image draw(Viewpoint viewpoint, double seconds) {
    const Camera camera{.width = 160, .height = 90, .viewpoint = viewpoint};
    const Frame frame{.game = game, .previous = game, .viewSeconds = seconds, .camera = camera};
    const gfx::Lens lens = solid::lensOf(camera, *land, *game.setup);
    scene.clear();
    land->put({scene, frame, lens, fixtures::art()->voxelSkies.at({})});
    const gfx::RenderTarget target(camera.width, camera.height);
    renderer.draw(scene, lens, {.reach = land->reach(), .seconds = seconds, .wind = 1}, {},
                  target.framebuffer());
    EXPECT_FALSE(gfx::OffscreenContext::takeError());
    return target.read();
  }

  gfx::OffscreenContext context;
  Game game = startGame(fixtures::meadow(), 1);
  std::unique_ptr<solid::Land> land = makeLand({Era::Voxel, Quality::Economy, fixtures::art(), game.setup});
  gfx::SceneRenderer renderer{{.isEconomy = true, .shadowSide = 128}};
  gfx::Scene scene;
};

TEST_F(VoxelPicture, FillsTheWindowAndDependsOnTheFrameAlone) {
  const Image first = draw(Viewpoint::Game, 3);
  for (const Image& other : {draw(Viewpoint::Game, 4), draw(Viewpoint::Cinema, 3)}) {
    EXPECT_FALSE(other == first);
    EXPECT_EQ(std::count(other.pixels.begin(), other.pixels.end(), rgb(0x000000)), 0);
  }
  EXPECT_TRUE(draw(Viewpoint::Game, 3) == first);
}

}  // namespace
}  // namespace recre::gardiens::voxel

#endif
