#include <gmock/gmock.h>

#include "games/gardiens/tests/view/scene/fixtures.hpp"
#include "games/gardiens/view/cartoon/cartoon.hpp"
#include "games/gardiens/view/cartoon/paint/brushes.hpp"
#include "games/gardiens/view/cartoon/paint/canvas.hpp"
#include "games/gardiens/view/measures/grain.hpp"

namespace recre::gardiens::cartoon {
namespace {

using testing::ElementsAre;

constexpr Color black = rgb(0x000000);
constexpr Color red = rgb(0xff0000);

const Recipes& shippedRecipes() { return *fixtures::art()->cartoonRecipes; }

// Every ground is black, but for the earth, which has `layers`.
Loaded<std::shared_ptr<const Recipes>> readEarth(const std::string& layers) {
  std::string text = "{";
  for (const std::string_view name : groundNames) {
    text += "\"" + std::string(name) +
            R"(": {"rampes": {"noir": ["#000"], "rouge": ["#f00"]}, "couches": [)" +
            (name == "terre" ? layers : R"({"type": "aplat", "rampe": "noir"})") + "]},";
  }
  return loadRecipes({"textures.json", text + "}"});
}

Image earthSwatch(const std::string& layers) {
  return paintSwatch(*readEarth(layers).value.value(), Ground::Earth);
}

// In cells, from the middle of a swatch.
double radiusAt(int x, int y) { return distance({x + 0.5, y + 0.5}, {128, 128}) / usualPixelsPerCell; }

Image cropOf(const Image& image, gfx::Rect part) {
  Image crop(part.width, part.height);
  for (int y = 0; y < part.height; ++y) {
    for (int x = 0; x < part.width; ++x) crop.set(x, y, image.get(part.x + x, part.y + y));
  }
  return crop;
}

TEST(BrushRecipes, NameAnUnknownBrushRampOrSettingWithItsPlace) {
  const auto recipes = readEarth(R"({"type": "apla", "rampe": "noir"}, {"type": "ronds", "rampe": "vert"},
    {"type": "touffes", "rampe": "noir", "nombre": 1e9, "tailles": 1})");
  std::vector<std::string> paths;
  for (const Problem& problem : recipes.report.errors) paths.push_back(problem.path);
  EXPECT_THAT(paths,
              ElementsAre("terre.couches[0].type", "terre.couches[1].rampe", "terre.couches[2].nombre"));
  ASSERT_EQ(recipes.report.advice.size(), 1U);
  EXPECT_EQ(recipes.report.advice[0].path, "terre.couches[2].tailles");
  EXPECT_FALSE(recipes.value);
}

TEST(Brushes, AFlatCoversItsWidthInCellsAndHasASmoothEdge) {
  const Image swatch = earthSwatch(R"({"type": "aplat", "rampe": "rouge", "largeur": 1.5, "ondulation": 0})");
  EXPECT_EQ(swatch.get(128 + 58, 128), red);
  EXPECT_EQ(swatch.get(128, 128 + 61), black);
  const auto isBlended = [](Color color) { return color != red && color != black; };
  // About one for each pixel of the rim, which is 377 long.
  EXPECT_THAT(std::count_if(swatch.pixels.begin(), swatch.pixels.end(), isBlended),
              testing::AllOf(testing::Gt(300), testing::Lt(450)));
}

TEST(Brushes, EachPaintsNearItsShapeAndNowhereElse) {
  for (const Brush& brush : brushes()) {
    const Image swatch =
        earthSwatch(R"({"rampe": "rouge", "largeur": 1.8, "type": ")" + std::string(brush.name) + "\"}");
    int painted = 0;
    double farthest = 0;
    for (int y = 0; y < swatch.height; y += 2) {
      for (int x = 0; x < swatch.width; x += 2) {
        if (swatch.get(x, y) == black) continue;
        ++painted;
        farthest = std::max(farthest, radiusAt(x, y));
      }
    }
    EXPECT_GT(painted, 10) << brush.name;
    EXPECT_LT(farthest, 2.2) << brush.name;
  }
}

TEST(Brushes, ALineAndAnEdgeShadeLeaveTheMiddleBare) {
  for (const std::string brush : {"lisere", "ombre"}) {
    const Image swatch = earthSwatch(R"({"rampe": "rouge", "largeur": 1.5, "type": ")" + brush + "\"}");
    EXPECT_EQ(cropOf(swatch, {98, 98, 60, 60}), Image(60, 60, black)) << brush;
  }
}

// Tiles are 80 pixels wide. A mark cut by one would leave a straight edge there.
TEST(Brushes, LeaveNoSeamBetweenTiles) {
  for (const std::string brush :
       {R"("ronds", "nombre": 4, "taille": 0.5)", R"("touffes", "nombre": 6, "taille": 0.5)",
        R"("dalles", "part": 0.6)", R"("taches", "taille": 0.5)"}) {
    const Image swatch = earthSwatch(R"({"rampe": "rouge", "largeur": 2, "type": )" + brush + "}");
    int cut = 0;
    int longestCut = 0;
    for (int y = 0; y < swatch.height; ++y) {
      cut = std::abs(swatch.get(159, y).r - swatch.get(160, y).r) == 255 ? cut + 1 : 0;
      longestCut = std::max(longestCut, cut);
    }
    EXPECT_LE(longestCut, 2) << brush;
  }
}

class PaintedGround : public testing::Test {
 protected:
  Image paint(gfx::Rect patch, int pedestalsAwake = 2) const {
    const Area area{Vec2{patch.x, patch.y} / 40.0, Vec2{patch.right(), patch.bottom()} / 40.0};
    return paintPatch(shippedRecipes(), surveyOf(landscape, props, area, pedestalsAwake), patch);
  }

  Landscape landscape{fixtures::meadow()};
  std::vector<Prop> props = propsIn(landscape, {{-5, -5}, {12, 12}});
};

TEST_F(PaintedGround, APatchEqualsThatPartOfTheWholeBitForBit) {
  const gfx::Rect whole{-90, -50, 420, 460};
  const Image ground = paint(whole);
  for (const gfx::Rect patch :
       {gfx::Rect{-83, -41, 170, 201}, gfx::Rect{161, 239, 97, 150}, gfx::Rect{80, 160, 1, 1}})
    EXPECT_TRUE(paint(patch) == cropOf(ground, patch.moved(-whole.x, -whole.y))) << patch.x;
}

TEST_F(PaintedGround, ABonusPedestalThatWakesChangesOnlyTheEarthAroundIt) {
  const gfx::Rect whole{520, 200, 240, 240};
  const Image asleep = paint(whole, 2);
  const Image awake = paint(whole, 3);
  const Area earth = earthAround(shippedRecipes(), {16, 8});
  int changedOutside = 0;
  for (int y = 0; y < whole.height; ++y) {
    for (int x = 0; x < whole.width; ++x) {
      if (asleep.get(x, y) != awake.get(x, y) && distanceTo(earth, Vec2{whole.x + x, whole.y + y} / 40.0) > 0)
        ++changedOutside;
    }
  }
  EXPECT_EQ(changedOutside, 0);
  EXPECT_GT(asleep.get(120, 120).g, asleep.get(120, 120).r);
  EXPECT_LT(awake.get(120, 120).g, awake.get(120, 120).r);
}

TEST(ShippedRecipes, EveryRoadIsClearlyLighterThanTheGrass) {
  const auto lumaOf = [](Ground ground) {
    return grainOf(paintSwatchInside(shippedRecipes(), ground)).meanLuma;
  };
  for (const Ground road : {Ground::Road, Ground::Ruts, Ground::Paving})
    EXPECT_GE(lumaOf(road) - lumaOf(Ground::Grass), 0.12) << groundNames[indexOf(road)];
}

}  // namespace
}  // namespace recre::gardiens::cartoon
