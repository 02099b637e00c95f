#ifdef RECRE_HAS_EGL

#include <algorithm>

#include <gtest/gtest.h>

#include "engine/gfx/offscreen.hpp"
#include "engine/gfx/texture.hpp"
#include "games/gardiens/rules/decisions.hpp"
#include "games/gardiens/rules/stats.hpp"
#include "games/gardiens/rules/step.hpp"
#include "games/gardiens/tests/view/scene/fixtures.hpp"

namespace recre::gardiens {
namespace {

constexpr Camera artSize{428, 240};
constexpr PedestalId taken{0};
constexpr PedestalId vacant{1};
constexpr PedestalId asleep{2};

double lumaOf(Color color) { return (0.21 * color.r + 0.72 * color.g + 0.07 * color.b) / 255; }

class PixelPicture : public testing::Test {
 protected:
  void SetUp() override {
    ASSERT_TRUE(context.isReady());
    ASSERT_FALSE(decide(game, Build{taken, GuardianKind{}}, events));
  }

  std::unique_ptr<Style> newStyle() const { return makeStyle(Era::Pixel, fixtures::art(), game.setup); }
  Frame frameWith(Overlay overlay = {}) const {
    return {.game = game, .previous = game, .viewSeconds = 12.5, .camera = artSize, .overlay = overlay};
  }

  Image draw(const Frame& frame) {
    const gfx::RenderTarget target(frame.camera.width, frame.camera.height);
    stats = style->draw(frame, target.framebuffer());
    EXPECT_FALSE(gfx::OffscreenContext::takeError());
    return target.read();
  }

  // Whether the overlay changes the picture within a pixel of `point`.
  bool marks(const Overlay& overlay, Vec2 point) {
    const Image plain = draw(frameWith());
    const Image marked = draw(frameWith(overlay));
    const glm::ivec2 pixel(style->toScreen(artSize, point, 0));
    for (const int x : {pixel.x - 1, pixel.x}) {
      if (plain.get(x, pixel.y) != marked.get(x, pixel.y)) return true;
    }
    return false;
  }

  std::optional<PedestalId> pick(PedestalId pedestal, Vec2 offset, double slack = 0) const {
    const Camera camera;
    return style->pedestalAt(game, camera, style->toScreen(camera, placeOf(pedestal) + offset, 0), slack);
  }
  Vec2 placeOf(PedestalId pedestal) const { return game.setup->pedestals[indexOf(pedestal)]; }

  gfx::OffscreenContext context;
  Game game = startGame(fixtures::meadow(), 1);
  Events events;
  std::unique_ptr<Style> style = newStyle();
  DrawStats stats;
};

TEST_F(PixelPicture, DependsOnTheFrameAloneAndNotOnWhatWasDrawnBefore) {
  ASSERT_FALSE(decide(game, LaunchWave{}, events));
  for (int steps = 0; steps < 400; ++steps) step(game, events);
  const Image first = draw(frameWith());

  style = newStyle();
  draw({.game = game,
        .previous = game,
        .camera = {900, 300},
        .daylight = {Ambiance::Night, Ambiance::Dawn, 0.5}});
  EXPECT_TRUE(draw(frameWith()) == first);
  EXPECT_LE(stats.drawCalls, 10);
}

TEST_F(PixelPicture, IsMadeOfWholeSquaresAtAnAwkwardSize) {
  Frame frame = frameWith();
  frame.camera = {1283, 721};
  const Image picture = draw(frame);
  for (int y = 0; y < picture.height; ++y) {
    for (int x = 0; x < picture.width; ++x) {
      if (picture.get(x, y) != picture.get(x - x % 3, y - y % 3) || picture.get(x, y).a != 255)
        FAIL() << x << ", " << y;
    }
  }
}

TEST_F(PixelPicture, KeepsMovingAfterAWeek) {
  Frame frame = frameWith();
  frame.viewSeconds = 7 * 24 * 3600;
  const Image before = draw(frame);
  frame.viewSeconds += 0.25;
  EXPECT_FALSE(draw(frame) == before);
}

TEST_F(PixelPicture, IsNeitherBurntNorBlackInAnyAmbiance) {
  for (const Ambiance ambiance : {Ambiance::Golden, Ambiance::Dawn, Ambiance::Noon, Ambiance::Night}) {
    Frame frame = frameWith();
    frame.daylight = {ambiance, ambiance};
    const std::vector<Color> pixels = draw(frame).pixels;
    const auto extremes = std::count_if(pixels.begin(), pixels.end(), [](Color color) {
      return lumaOf(color) > 0.93 || lumaOf(color) < 0.035;
    });
    EXPECT_LT(extremes, pixels.size() / 500) << ambianceNames[indexOf(ambiance)];
  }
}

TEST_F(PixelPicture, LanternsLightTheRoadAtNight) {
  Frame frame = frameWith();
  frame.daylight = {Ambiance::Night, Ambiance::Night};
  const Image night = draw(frame);
  const auto lumaAt = [&](Vec2 point) {
    const glm::ivec2 pixel(style->toScreen(artSize, point, 0));
    return lumaOf(night.get(pixel.x, pixel.y));
  };
  EXPECT_GT(lumaAt({4, 3.2}), lumaAt({14, 10.5}) + 0.1);
}

TEST_F(PixelPicture, ReducedMotionKeepsAMeteorFromShakingTheLand) {
  RecentEvents recent;
  recent.add({event::MeteorLanded{.at = {20, 2}, .radius = 1.6}});
  recent.age(0.05);
  const auto southernRows = [&](bool hasMeteor, bool reducedMotion) {
    Frame frame = frameWith();
    if (hasMeteor) frame.recent = recent.list();
    frame.reducedMotion = reducedMotion;
    const Image picture = draw(frame);
    return std::vector(picture.pixels.end() - 20L * picture.width, picture.pixels.end());
  };
  EXPECT_FALSE(southernRows(true, false) == southernRows(false, false));
  EXPECT_TRUE(southernRows(true, true) == southernRows(false, true));
}

TEST_F(PixelPicture, ARangeCircleEndsWhereTheGuardiansRangeDoes) {
  const double range = statsOf(game, game.guardians[0]).range;
  EXPECT_TRUE(marks({.selected = taken}, placeOf(taken) + Vec2{range, 0}));
  EXPECT_FALSE(marks({.selected = taken}, placeOf(taken) + Vec2{range + 0.2, 0}));
}

TEST_F(PixelPicture, AMeteorsSightCoversItsBlast) {
  const Overlay aiming{.target = Overlay::Target{Overlay::Aiming::Meteor, {15, 5}}};
  const double radius = powersOf(game).meteor.radius;
  EXPECT_TRUE(marks(aiming, {15 + radius - 0.1, 5}));
  EXPECT_FALSE(marks(aiming, {15 + radius + 0.5, 5}));
}

TEST_F(PixelPicture, ALeapIsShownWhereTheHeroWouldReallyLand) {
  const Vec2 inPond = game.setup->level.ponds[0].centre - Vec2{0.1, 0};
  const Overlay aiming{.target = Overlay::Target{Overlay::Aiming::Leap, inPond}};
  EXPECT_TRUE(marks(aiming, heroFooting(game.setup->level, inPond)));
  EXPECT_FALSE(marks(aiming, inPond + Vec2{0.2, 0.5}));
}

TEST_F(PixelPicture, PicksAPedestalByItsStoneOrItsGuardian) {
  EXPECT_EQ(pick(vacant, {0.4, 0}), vacant);
  EXPECT_EQ(pick(taken, {0, -1.3}), taken);
  EXPECT_EQ(pick(vacant, {0, -1.3}), std::nullopt);
}

TEST_F(PixelPicture, PicksTheNearestAwakePedestalWithinTheSlack) {
  EXPECT_EQ(pick(vacant, {-1.2, 0}, 1), std::nullopt);
  EXPECT_EQ(pick(vacant, {-1.2, 0}, 10), vacant);
  EXPECT_EQ(pick(asleep, {}, 1), std::nullopt);
  ++game.pedestalsAwake;
  EXPECT_EQ(pick(asleep, {}), asleep);
}

TEST_F(PixelPicture, PicksTheHeroByHisBodyOrWithinTheSlack) {
  const auto isHeroAt = [&](Vec2 offset, double slack) {
    return style->isHeroAt(game, {}, style->toScreen({}, game.hero->position + offset, 0), slack);
  };
  EXPECT_TRUE(isHeroAt({0, -1}, 0));
  EXPECT_FALSE(isHeroAt({0, 1}, 0));
  EXPECT_TRUE(isHeroAt({0, 1}, 1.2));
}

}  // namespace
}  // namespace recre::gardiens

#endif
