#ifdef RECRE_HAS_EGL

#include "games/gardiens/view/solid/figures/booth.hpp"

#include <algorithm>

#include <gtest/gtest.h>

#include "engine/gfx/offscreen.hpp"
#include "games/gardiens/tests/support/shipped.hpp"
#include "games/gardiens/tests/view/figures/fixtures.hpp"

namespace recre::gardiens::solid {
namespace {

using fixtures::lookOf;

constexpr int side = 48;
constexpr Color magenta = rgb(0xff00ff);

// The box of what is drawn.
gfx::Rect extentOf(const Image& image) {
  glm::ivec2 low{image.width, image.height};
  glm::ivec2 high{0};
  for (int y = 0; y < image.height; ++y) {
    for (int x = 0; x < image.width; ++x) {
      if (image.get(x, y).a == 0) continue;
      low = glm::min(low, {x, y});
      high = glm::max(high, {x + 1, y + 1});
    }
  }
  return {low.x, low.y, high.x - low.x, high.y - low.y};
}

auto magentaPixelsIn(const Image& image) {
  return std::count_if(image.pixels.begin(), image.pixels.end(), [](Color color) {
    return color.a > 127 && std::min(color.r, color.b) > color.g + 50;
  });
}

void expectWholeAndTight(const Image& image) {
  const gfx::Rect extent = extentOf(image);
  EXPECT_GT(std::min(extent.x, extent.y), 0);
  EXPECT_LT(std::max(extent.x + extent.width, extent.y + extent.height), side);
  EXPECT_GT(std::max(extent.width, extent.height), 0.82 * side);
}

class BoothPicture : public testing::Test {
 protected:
  void SetUp() override {
    ASSERT_TRUE(context.isReady());
    booth.emplace();
  }
  void TearDown() override { EXPECT_FALSE(gfx::OffscreenContext::takeError()); }

  gfx::OffscreenContext context;
  std::optional<Booth> booth;
};

TEST_F(BoothPicture, ShowsEveryAccessoryInItsColourOnEveryBodyInBothEras) {
  for (const auto& [era, body, name] : fixtures::everyBody()) {
    const auto bare = magentaPixelsIn(booth->portrait(era, lookOf(body), side));

    for (size_t gear = 0; gear < gearNames.size(); ++gear) {
      Look look = lookOf(body);
      look.accessories = {{static_cast<Gear>(gear), magenta}};
      EXPECT_GT(magentaPixelsIn(booth->portrait(era, look, side)), bare + 3)
          << name << " " << gearNames[gear];
    }
  }
}

TEST_F(BoothPicture, FramesEveryBodyWholeAndTellsThemApart) {
  std::vector<Image> seen;
  for (const auto& [era, body, name] : fixtures::everyBody()) {
    SCOPED_TRACE(name);
    const Image portrait = booth->portrait(era, lookOf(body), side);
    expectWholeAndTight(portrait);
    EXPECT_EQ(std::count(seen.begin(), seen.end(), portrait), 0);
    seen.push_back(portrait);
  }
}

TEST_F(BoothPicture, PaintsABodyInItsOwnOptionalColours) {
  const std::vector<std::pair<Body, std::optional<Color> Look::*>> uses = {
      {Body::Golem, &Look::moss},   {Body::Golem, &Look::lava}, {Body::Golem, &Look::eyes},
      {Body::Turtle, &Look::shell}, {Body::Mole, &Look::snout}, {Body::Rodent, &Look::snout},
      {Body::Dragon, &Look::belly}, {Body::Bat, &Look::eyes}};
  for (const Era era : fixtures::eras) {
    for (const auto& [body, color] : uses) {
      Look look = lookOf(body);
      look.*color = magenta;
      EXPECT_GT(magentaPixelsIn(booth->portrait(era, look, side)),
                magentaPixelsIn(booth->portrait(era, lookOf(body), side)) + 3)
          << bodyNames[indexOf(body)];
    }
  }
}

TEST_F(BoothPicture, ParadesOnTheBottomEdgeWithTheLargerFigureLarger) {
  for (const Era era : fixtures::eras) {
    Look giant = lookOf(Body::Golem);
    giant.size = 2;
    const std::vector<Image> frames = booth->parade(era, lookOf(Body::Golem), side);
    ASSERT_EQ(frames.size(), 8);
    EXPECT_NE(frames[0], frames[2]);
    for (const Image& frame : frames) {
      const gfx::Rect extent = extentOf(frame);
      EXPECT_GE(extent.y + extent.height, side - 5);
      EXPECT_NEAR(extent.x + extent.width / 2.0, side / 2.0, 3);
    }
    EXPECT_GT(extentOf(booth->parade(era, giant, side)[0]).height, 1.3 * extentOf(frames[0]).height);
  }
}

TEST_F(BoothPicture, HasAnEmblemForEachPowerAndBlessingAndAStarForTheRest) {
  std::vector<std::string> names = {"meteore", "froid", "onde", "bond"};
  for (const auto& blessing : shippedContent().numbers.blessings) names.push_back(blessing.id);
  for (const Era era : fixtures::eras) {
    std::vector<Image> seen = {booth->icon(era, "inconnu", side)};
    EXPECT_EQ(booth->icon(era, "", side), seen.front());
    for (const std::string& name : names) {
      SCOPED_TRACE(name);
      const Image emblem = booth->icon(era, name, side);
      expectWholeAndTight(emblem);
      EXPECT_EQ(std::count(seen.begin(), seen.end(), emblem), 0);
      seen.push_back(emblem);
    }
  }
}

}  // namespace
}  // namespace recre::gardiens::solid

#endif
