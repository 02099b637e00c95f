// What the page may expect of a style, whatever its era.
#ifdef RECRE_HAS_EGL

#include <gtest/gtest.h>

#include "engine/gfx/offscreen.hpp"
#include "engine/gfx/texture.hpp"
#include "games/gardiens/rules/decisions.hpp"
#include "games/gardiens/rules/step.hpp"
#include "games/gardiens/tests/view/scene/fixtures.hpp"
#include "games/gardiens/view/cartoon/paint/recipes.hpp"
#include "games/gardiens/view/landscape/landscape.hpp"
#include "games/gardiens/view/measures/exposure.hpp"
#include "games/gardiens/view/measures/readability.hpp"
#include "games/gardiens/view/measures/texture_survey.hpp"
#include "games/gardiens/view/voxel/blocks/recipes.hpp"

namespace recre::gardiens {
namespace {

constexpr Camera small{428, 240};

class EveryStyle : public testing::TestWithParam<Era> {
 protected:
  void SetUp() override {
    ASSERT_TRUE(context.isReady());
    ASSERT_FALSE(decide(game, Build{PedestalId{0}, GuardianKind{}}, events));
    ASSERT_FALSE(decide(game, LaunchWave{}, events));
    for (int steps = 0; steps < 400; ++steps) step(game, events);
  }

  [[nodiscard]] std::unique_ptr<Style> newStyle(Quality quality = Quality::Full) const {
    return makeStyle(GetParam(), fixtures::art(), game.setup, quality);
  }
  [[nodiscard]] Frame frameIn(Daylight daylight, const Camera& camera = small) const {
    return {.game = game, .previous = game, .viewSeconds = 12.5, .camera = camera, .daylight = daylight};
  }

  Image draw(Style& style, const Frame& frame) {
    const gfx::RenderTarget target(frame.camera.width, frame.camera.height);
    stats = style.draw(frame, target.framebuffer());
    EXPECT_FALSE(gfx::OffscreenContext::takeError());
    return target.read();
  }

  gfx::OffscreenContext context;
  Game game = startGame(fixtures::meadow(), 1);
  Events events;
  DrawStats stats;
};

TEST_P(EveryStyle, DrawsAFrameAlikeWhateverItDrewBefore) {
  const Image first = draw(*newStyle(), frameIn({}));

  const auto style = newStyle();
  Game later = game;
  ++later.pedestalsAwake;
  draw(*style, {.game = later,
                .previous = later,
                .camera = small,
                .daylight = {Ambiance::Night, Ambiance::Dawn, 0.5}});
  draw(*style, frameIn({}, {1, 1}));
  draw(*style, frameIn({}, {.width = 90, .height = 200, .insets = {500, 500, 500, 500}}));
  draw(*style, frameIn({}, {.width = 200, .height = 64, .viewpoint = Viewpoint::Cinema}));
  draw(*style, frameIn({}, {.width = 100, .height = 100, .closeUp = CloseUp{{6, 6}, 3}}));
  EXPECT_TRUE(draw(*style, frameIn({})) == first);
}

TEST_P(EveryStyle, GlidesFromNoonToANightThatLanternsLight) {
  const auto style = newStyle();
  double lastLuma = 1;
  Image picture;
  for (const double share : {0.0, 0.33, 0.67, 1.0}) {
    picture = draw(*style, frameIn({Ambiance::Noon, Ambiance::Night, share}));
    const Exposure exposure = exposureOf(picture);
    EXPECT_LT(exposure.meanLuma, lastLuma - 0.02) << share;
    EXPECT_TRUE(exposure.isSound()) << share;
    lastLuma = exposure.meanLuma;
  }
  const auto lumaAt = [&](Vec2 point) {
    const glm::ivec2 pixel(style->toScreen(small, point, 0));
    return lumaOf(picture.get(pixel.x, pixel.y));
  };
  EXPECT_GT(lumaAt({4.4, 3.2}), lumaAt({14, 10.5}) + 0.08);

  Frame weekLater = frameIn({});
  weekLater.viewSeconds = 7 * 24 * 3600 + 1;
  const Image before = draw(*style, weekLater);
  weekLater.viewSeconds += 0.25;
  EXPECT_FALSE(draw(*style, weekLater) == before);
}

TEST_P(EveryStyle, FindsThePathAgainFromItsPixelsAndKeepsPedestalsBetweenTheInsets) {
  const auto style = newStyle(Quality::Economy);
  for (const Viewpoint viewpoint : {Viewpoint::Game, Viewpoint::Cinema}) {
    const Camera camera{.insets = {60, 0, 80, 200}, .viewpoint = viewpoint};
    for (int travelled = 2; travelled < game.setup->path.length() - 1; ++travelled) {
      const Vec2 point = game.setup->path.pointAt(travelled);
      EXPECT_LT(distance(style->toGround(camera, style->toScreen(camera, point, 0)), point), 0.01);
    }
    for (const Vec2 pedestal : game.setup->pedestals)
      EXPECT_LT(distanceTo({{200, 60}, {1280, 640}}, style->toScreen(camera, pedestal, 0)), 0);
  }
  draw(*style, frameIn({}));
  EXPECT_EQ(stats.screenPasses, 1);
}

TEST_P(EveryStyle, HasSeamlessGroundsAndAPathThatStandsOut) {
  const TextureSurvey survey = surveyTextures(GetParam(), *fixtures::art());
  for (const TextureSurvey::Row& row : survey.rows) EXPECT_FALSE(row.showsSeams()) << row.name;
  EXPECT_GE(survey.roadGap, TextureSurvey::leastRoadGap);
}

TEST_P(EveryStyle, NamesAnUnknownWordOfItsAmbiancesWithItsPlace) {
  const std::string misspelt = std::string(eraNames[indexOf(GetParam())]) + "/ambiances.json";
  const auto folder = [&](const std::string& path) {
    DataFile file{path, shippedFolder()(path).bytes};
    if (path == misspelt) file.bytes->replace(file.bytes->rfind("lucioles"), 8, "luciolles");
    return file;
  };
  const Report report = loadArt(folder, shippedContent().numbers).report;
  ASSERT_EQ(report.errors.size(), 1);
  EXPECT_EQ(report.errors[0].file + " " + report.errors[0].path, misspelt + " nuit.lucioles");
  ASSERT_EQ(report.advice.size(), 1);
  EXPECT_EQ(report.advice[0].path, "nuit.luciolles");
}

TEST_P(EveryStyle, DrawsArtEditedInPlaceAsANewStyleWould) {
  const auto art = std::make_shared<Art>(*fixtures::art());
  const auto blocks = std::make_shared<voxel::Recipes>(*art->voxelRecipes);
  const auto brushwork = std::make_shared<cartoon::Recipes>(*art->cartoonRecipes);
  art->voxelRecipes = blocks;
  art->cartoonRecipes = brushwork;
  const auto style = makeStyle(GetParam(), art, game.setup, Quality::Economy);
  const Image first = draw(*style, frameIn({}));

  const std::vector<Color> pink{rgb(0xff80c0)};
  blocks->byStuff[0].layers[0].ramp = brushwork->layers[0][0].ramp = pink;
  art->pixelRecipes.bySoil[indexOf(pixel::Soil::Grass)].layers[0].ramp = pink;
  style->reread(ArtPart::Textures);
  const Image repainted = draw(*style, frameIn({}));
  EXPECT_NE(repainted, first);

  art->looks.guardians.at("braise")[0].skin = rgb(0x2040ff);
  style->reread(ArtPart::Looks);
  const Image recast = draw(*style, frameIn({}));
  EXPECT_NE(recast, repainted);
  EXPECT_EQ(recast, draw(*makeStyle(GetParam(), art, game.setup, Quality::Economy), frameIn({})));
}

INSTANTIATE_TEST_SUITE_P(Eras, EveryStyle, testing::Values(Era::Pixel, Era::Cartoon, Era::Voxel),
                         [](const auto& each) { return std::string(eraNames[indexOf(each.param)]); });

std::vector<Reading> readingsOf(const std::shared_ptr<const Art>& art,
                                const std::shared_ptr<const Setup>& setup,
                                const ReadabilityTour::Scope& scope) {
  const auto style = makeStyle(Era::Pixel, art, setup);
  const gfx::RenderTarget target(small.width, small.height);
  const auto pictureOf = [&](const Frame& frame) {
    style->draw(frame, target.framebuffer());
    return target.read();
  };
  ReadabilityTour tour(setup, art->looks, *style, small, scope);
  while (tour.stepsDone() < tour.steps()) {
    if (tour.needsPictures()) tour.give({pictureOf(tour.frames()[0]), pictureOf(tour.frames()[1])});
    tour.advance();
  }
  return tour.readings();
}

TEST(Measures, CatchAnOverexposedSkyAndAMonsterPaintedLikeTheRoad) {
  const gfx::OffscreenContext context;
  const auto art = std::make_shared<Art>(*fixtures::art());
  art->looks.monsters.at("gluant") = {Body::Jelly, rgb(0xe8d0a0), rgb(0xe0c088), rgb(0xd0b078)};
  const auto setup = shippedLevel("monde1-1").setup;

  const std::vector<Reading> readings = readingsOf(art, setup, {});
  EXPECT_EQ(readings.size(), 32 * 4);
  double worstCamouflage = 100;
  for (const Reading& reading : readings) {
    const bool isCamouflaged = reading.model.id == "gluant";
    if (isCamouflaged) worstCamouflage = std::min(worstCamouflage, reading.contrast.worstGap());
    EXPECT_TRUE(isCamouflaged || !reading.contrast.isRed()) << reading.model.id;
  }
  EXPECT_LT(worstCamouflage, Contrast::warningBelow);

  constexpr size_t aGuardian = 12;
  const std::vector<Reading> alone = readingsOf(art, setup, {aGuardian, Ambiance::Golden});
  ASSERT_EQ(alone.size(), 1);
  EXPECT_EQ(alone[0].contrast.gaps, readings[aGuardian].contrast.gaps);

  const Game game = startGame(setup, 1);
  const gfx::RenderTarget target(small.width, small.height);
  art->pixelSkies.byAmbiance[0].brightness = 1.5;
  art->pixelSkies.byAmbiance[0].sunlight = rgb(0xffffff);
  art->cartoonSkies.byAmbiance[0].exposure = art->voxelSkies.byAmbiance[0].exposure = 2;
  for (const Era era : {Era::Pixel, Era::Cartoon, Era::Voxel}) {
    makeStyle(era, art, setup)->draw({.game = game, .previous = game, .camera = small}, target.framebuffer());
    EXPECT_GT(exposureOf(target.read()).burnt, Exposure::mostBurnt) << eraNames[indexOf(era)];
  }
}

}  // namespace
}  // namespace recre::gardiens

#endif
