#include <glm/geometric.hpp>
#include <gtest/gtest.h>

#include "engine/core/noise.hpp"
#include "games/gardiens/view/measures/contrast.hpp"
#include "games/gardiens/view/measures/exposure.hpp"
#include "games/gardiens/view/measures/grain.hpp"

namespace recre::gardiens {
namespace {

constexpr Color grey = rgb(0x808080);
constexpr Color white = rgb(0xffffff);
constexpr Color black = rgb(0x000000);

void fill(Image& image, gfx::Rect area, Color color) {
  for (int y = area.y; y < area.bottom(); ++y) {
    for (int x = area.x; x < area.right(); ++x) image.set(x, y, color);
  }
}

double gapBetween(Color first, Color second, Vision vision) {
  return glm::distance(labOf(first, vision), labOf(second, vision));
}

TEST(Lab, MatchesThePublishedValuesOfSrgb) {
  EXPECT_LT(glm::distance(labOf(white), {100, 0, 0}), 0.01);
  EXPECT_LT(glm::distance(labOf(rgb(0xff0000)), {53.24, 80.09, 67.20}), 0.05);
  EXPECT_LT(glm::distance(labOf(rgb(0x0000ff)), {32.30, 79.19, -107.86}), 0.05);
  EXPECT_LT(glm::distance(labOf(rgb(0x080808)), {2.19, 0, 0}), 0.01);
}

TEST(ColourBlindEyes, SeeGreysAsEveryoneDoes) {
  for (const Vision vision : {Vision::Deuteranopia, Vision::Protanopia, Vision::Tritanopia})
    EXPECT_LT(glm::distance(labOf(grey, vision), labOf(grey)), 0.01);
}

TEST(ColourBlindEyes, EachConfuseTheirOwnPair) {
  const Color rust = rgb(0xb86030);
  const Color olive = rgb(0x708c30);
  EXPECT_GT(gapBetween(rust, olive, Vision::Usual), 50);
  EXPECT_LT(gapBetween(rust, olive, Vision::Deuteranopia), 8);
  EXPECT_GT(gapBetween(rust, olive, Vision::Tritanopia), 50);
  EXPECT_LT(labOf(rgb(0xff0000), Vision::Protanopia).x, labOf(rgb(0xff0000), Vision::Deuteranopia).x - 10);
  EXPECT_LT(gapBetween(rgb(0x30a060), rgb(0x3098c0), Vision::Tritanopia),
            gapBetween(rgb(0x30a060), rgb(0x3098c0), Vision::Deuteranopia) / 3);
}

TEST(Exposure, CountsWhatIsNearlyWhiteAndNearlyBlack) {
  Image picture(100, 100, grey);
  fill(picture, {0, 0, 10, 10}, rgb(0xeeeeee));   // 0.933
  fill(picture, {20, 0, 10, 10}, rgb(0xededed));  // 0.929
  fill(picture, {0, 50, 100, 7}, rgb(0x080808));  // 0.031
  fill(picture, {0, 60, 100, 7}, rgb(0x090909));  // 0.035
  const Exposure exposure = exposureOf(picture);
  EXPECT_DOUBLE_EQ(exposure.burnt, 0.01);
  EXPECT_DOUBLE_EQ(exposure.blocked, 0.07);
  EXPECT_FALSE(exposure.isSound());
  EXPECT_TRUE(exposureOf(Image(10, 10, grey)).isSound());
}

TEST(Exposure, ASpotHasFourPixelsOnceReducedTo640) {
  Image picture(1280, 20, black);
  fill(picture, {10, 2, 4, 4}, white);
  fill(picture, {30, 2, 6, 2}, white);
  fill(picture, {50, 2, 1, 12}, white);
  EXPECT_EQ(exposureOf(picture).burntSpots, 1);
  EXPECT_NEAR(exposureOf(picture).meanLuma, 40.0 / (1280 * 20), 1e-9);
}

TEST(Silhouettes, KeepEveryChangedPixelOfTheLargePiecesInTheirBox) {
  PicturePair pair{Image(40, 40, grey), Image(40, 40, grey)};
  fill(pair.with, {5, 5, 8, 10}, rgb(0x808081));
  fill(pair.with, {20, 5, 3, 3}, white);
  fill(pair.with, {20, 20, 2, 2}, white);
  fill(pair.with, {32, 32, 8, 8}, white);
  EXPECT_EQ(silhouetteIn(pair, {-4, -4, 34, 34}).size(), 80 + 9);
}

TEST(Contrast, IsTheMedianSoABrightHatCannotSaveACamouflagedBody) {
  PicturePair pair{Image(20, 20, grey), Image(20, 20, grey)};
  fill(pair.with, {5, 2, 5, 11}, rgb(0x888888));
  fill(pair.with, {5, 2, 5, 5}, white);
  const Contrast hatted = contrastOf(pair, silhouetteIn(pair, {0, 0, 20, 20}));
  EXPECT_NEAR(hatted.gaps[0], 3.1, 0.1);
  EXPECT_EQ(hatted.heightPixels, 11);
  EXPECT_TRUE(hatted.isRed());

  fill(pair.with, {5, 2, 5, 6}, white);
  EXPECT_NEAR(contrastOf(pair, silhouetteIn(pair, {0, 0, 20, 20})).worstGap(), 46.4, 0.1);
}

TEST(Contrast, IsJudgedByTheEyeThatSeesLeast) {
  EXPECT_TRUE((Contrast{{50, 50, 50, 13.9}}).isRed());
  EXPECT_TRUE((Contrast{{50, 14, 50, 50}}).isWarning());
  EXPECT_FALSE((Contrast{{22, 22, 22, 22}}).isWarning());
  EXPECT_TRUE(contrastOf({}, {}).isRed());
}

TEST(Contrast, KeepsTheMiddleOfThreePlaces) { EXPECT_EQ(medianOf({{{40}}, {{5}}, {{30}}}).gaps[0], 30); }

TEST(Grain, TellsStaticFromPatchesFromAFlatColour) {
  const auto paintedBy = [](auto shareAt) {
    Image image(64, 64);
    for (int pixel = 0; pixel < 64 * 64; ++pixel)
      image.pixels[pixel] = mix(black, white, shareAt(pixel % 64, pixel / 64));
    return grainOf(image);
  };
  const Grain noise = paintedBy([](int x, int y) { return unitAt(x, y, 1); });
  EXPECT_NEAR(noise.clumping, 0, 0.05);
  EXPECT_NEAR(noise.contrast, 0.289, 0.01);
  EXPECT_GT(paintedBy([](int x, int y) { return valueNoise(x / 4.0, y / 4.0, 1); }).clumping, 0.8);
  const Grain flat = grainOf(Image(8, 8, grey));
  EXPECT_EQ(flat.clumping, 1);
  EXPECT_EQ(flat.colors, 1);
  EXPECT_NEAR(flat.contrast, 0, 1e-9);
}

TEST(Grain, FindsTheGridOfATileThatDoesNotWrap) {
  const auto grainWith = [](const std::string& layer) {
    Recipe recipe;
    const std::string json = R"({"rampes": {"r": ["#707070", "#747474"]}, "variantes": 4, "miroir": true,
                                 "couches": [{"type": "hasard", "rampe": "r"})" +
                             layer + "]}";
    EXPECT_TRUE(readJson({"recipe", json}, [&](Field root) { describeRecipe(root, recipe, "test"); }).ok());
    return grainOf(recipe);
  };
  EXPECT_NEAR(grainWith("").seams.value_or(0), 1, 0.2);
  EXPECT_EQ(grainWith("").aspects, 8);
  EXPECT_GT(grainWith(R"(, {"type": "degrade", "force": 0.3})").seams, 3);
}

}  // namespace
}  // namespace recre::gardiens
