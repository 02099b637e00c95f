#include <gmock/gmock.h>

#include "games/gardiens/tests/view/scene/fixtures.hpp"
#include "games/gardiens/view/textures/layer_kinds.hpp"

namespace recre::gardiens {
namespace {

using testing::ElementsAre;

Loaded<Recipe> readRecipe(const std::string& layers) {
  const DataFile file{"recipe", R"({"rampes": {"fond": ["#404040"], "vif": ["#800000", "#c00000", "#ff0000"],
    "bleu": ["#0000ff"]}, "variantes": 4, "tourner": true, "couches": [{"type": "hasard", "rampe": "fond"})" +
                                    layers + "]}"};
  Recipe recipe;
  const Report report = readJson(file, [&](Field root) { describeRecipe(root, recipe, "test"); });
  return loadedIfOk(recipe, report);
}

Image tileOf(const std::string& layers, int variant = 0) {
  return paintTile(readRecipe(layers).value.value(), variant);
}

std::vector<std::string> errorsOf(const Report& report) {
  std::vector<std::string> errors;
  for (const Problem& problem : report.errors)
    errors.push_back(problem.file + " " + problem.path + " " + problem.code);
  return errors;
}

TEST(Art, TheGamesOwnFilesLoadWithoutAdvice) {
  const Report report = loadArt(shippedFolder(), shippedContent().numbers).report;
  EXPECT_THAT(errorsOf(report), ElementsAre());
  EXPECT_TRUE(report.advice.empty());
}

TEST(Art, EveryBrokenFileIsReportedAtOnce) {
  const auto folder = [](const std::string& path) {
    DataFile file{path, shippedFolder()(path).bytes};
    if (path == "pixel/textures.json") file.bytes.reset();
    if (path == "pixel/ambiances.json") file.bytes->insert(file.bytes->find('#') + 1, "x");
    return file;
  };
  const auto art = loadArt(folder, shippedContent().numbers);
  EXPECT_FALSE(art.value);
  EXPECT_THAT(errorsOf(art.report),
              ElementsAre("pixel/ambiances.json doree.soleil not-color", "pixel/textures.json  unreadable"));
}

TEST(Ambiances, GlideEvenlyFromOneToTheOther) {
  const pixel::Sky noon{.sunlight = rgb(0xc8c8c8), .shadowX = 1};
  const pixel::Sky night{.sunlight = rgb(0x000064), .shadowX = -1, .fireflies = 1};
  const pixel::Sky between = Skies<pixel::Sky>{{noon, night}}.at({Ambiance{0}, Ambiance{1}, 0.25});
  EXPECT_EQ(between.sunlight, rgb(0x9696af));
  EXPECT_EQ(between.shadowX, 0.5);
  EXPECT_EQ(between.fireflies, 0.25);
}

TEST(Recipes, NameAnUnknownKindRampOrSettingWithItsPlace) {
  const auto recipe =
      readRecipe(R"(, {"type": "tachess", "rampe": "vif"}, {"type": "brins", "rampe": "mauve"},
                                      {"type": "taches", "rampe": "vif", "taille": 0})");
  EXPECT_THAT(errorsOf(recipe.report),
              ElementsAre("recipe couches[1].type misspelt-word", "recipe couches[2].rampe unknown-word",
                          "recipe couches[3].taille out-of-range"));
}

TEST(Recipes, DoNotBlameTheSettingsOfALayerWhoseKindIsMisspelt) {
  const Report report = readRecipe(R"(, {"type": "tachess", "rampe": "vif", "taille": 2})").report;
  EXPECT_THAT(errorsOf(report), ElementsAre("recipe couches[1].type misspelt-word"));
  EXPECT_TRUE(report.advice.empty());
}

TEST(Recipes, EveryKindOfLayerLeavesAMarkWithItsDefaults) {
  for (const LayerKind& kind : layerKinds()) {
    EXPECT_NE(tileOf(R"(, {"rampe": "vif", "type": ")" + std::string(kind.name) + "\"}"), tileOf(""))
        << kind.name;
  }
}

TEST(Recipes, EverySettingPaintsAtBothEndsOfItsRange) {
  for (const LayerKind& kind : layerKinds()) {
    for (const LayerSetting& setting : kind.settings) {
      const auto at = [&](double value) {
        return tileOf(R"(, {"rampe": "vif", "type": ")" + std::string(kind.name) + "\", \"" +
                      std::string(setting.key) + "\": " + std::to_string(value) + "}");
      };
      EXPECT_NE(at(setting.range.min), at(setting.range.max)) << kind.name << " " << setting.key;
    }
  }
}

TEST(Recipes, TuningOneLayerMovesNoOther) {
  const auto bladesOver = [](const std::string& count) {
    Image tile = tileOf(R"(, {"type": "cailloux", "rampe": "vif", "nombre": )" + count +
                        R"(}, {"type": "brins", "rampe": "bleu"})");
    for (Color& pixel : tile.pixels) pixel = pixel == rgb(0x0000ff) ? pixel : Color{};
    return tile;
  };
  EXPECT_EQ(bladesOver("1"), bladesOver("9"));
  EXPECT_NE(bladesOver("1"), Image(tileSide, tileSide));
}

TEST(Recipes, VariantsShareOneSymmetricEdgeAndDifferInside) {
  const LayerSeeds first{.own = 1, .shared = 9};
  const LayerSeeds second{.own = 2, .shared = 9};
  for (int along = 0; along <= tileSide; ++along) {
    const double edge = tileNoise(along, 0, 4, first);
    EXPECT_NEAR(tileNoise(along, tileSide, 4, second), edge, 1e-9);
    EXPECT_NEAR(tileNoise(0, along, 4, second), edge, 1e-9);
    EXPECT_NEAR(tileNoise(tileSide, tileSide - along, 4, second), edge, 1e-9);
  }
  EXPECT_NE(tileNoise(8, 8, 4, first), tileNoise(8, 8, 4, second));
}

TEST(Recipes, TurnedTilesChangeNoMoreAcrossAnEdgeThanInside) {
  const Tiling ground(
      readRecipe(R"(, {"type": "taches", "rampe": "vif", "taille": 4, "seuil": 0.4})").value.value());
  std::array<int, tileSide> changes{};
  for (int y = -128; y < 128; ++y) {
    for (int x = -128; x < 128; ++x)
      changes[wrapInTile(x)] += static_cast<int>(ground.at(x, y) != ground.at(x - 1, y));
  }
  EXPECT_LT(changes[0], changes[2]);
  EXPECT_NE(ground.tileAt(0, 0), ground.tileAt(1, 0));
}

}  // namespace
}  // namespace recre::gardiens
