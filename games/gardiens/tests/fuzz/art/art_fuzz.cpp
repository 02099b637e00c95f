// Looks, ambiances, textures, music and effects.
#include <cmath>
#include <string>

#include <nlohmann/json.hpp>

#include "engine/tests/fuzz/kit/listening.hpp"
#include "engine/tests/fuzz/kit/seeds.hpp"
#include "engine/tests/fuzz/kit/target.hpp"
#include "games/gardiens/sound/effect_book.hpp"
#include "games/gardiens/sound/orchestra.hpp"
#include "games/gardiens/tests/support/shipped.hpp"
#include "games/gardiens/view/art.hpp"
#include "games/gardiens/view/cartoon/paint/canvas.hpp"
#include "games/gardiens/view/pixel/cast/figure.hpp"
#include "games/gardiens/view/solid/figures/figure.hpp"
#include "games/gardiens/view/voxel/blocks/recipes.hpp"
#include "games/gardiens/view/voxel/voxel.hpp"

namespace recre::gardiens {
namespace {

using fuzz::expect;
using fuzz::Parts;
using fuzz::Trial;

constexpr const char* dataFolder = "games/gardiens/data/";

std::function<std::vector<Parts>()> shipped(const std::string& path) {
  return fuzz::seedDocuments({dataFolder + path});
}

template <typename Items>
const auto& anyOf(const Items& items, Random& random) {
  return *std::next(items.begin(), random.below(static_cast<int>(items.size())));
}

// A cast of one guardian and one monster, so that what changes is what is drawn.
const Numbers& smallCast() {
  static const Numbers cast = [] {
    Numbers numbers = shippedContent().numbers;
    numbers.guardians.resize(1);
    numbers.monsters.resize(1);
    return numbers;
  }();
  return cast;
}

std::vector<Parts> lookSeeds() {
  const Json looks = fuzz::documentOf(std::string(dataFolder) + "looks.json");
  std::vector<Parts> seeds;
  for (const Json& monster : looks["monstres"]) {
    Json seed = looks;
    const Json& guardian =
        *std::next(looks["gardiens"].begin(), std::ssize(seeds) % std::ssize(looks["gardiens"]));
    seed["gardiens"] = {{smallCast().guardians[0].id, guardian}};
    seed["monstres"] = {{smallCast().monsters[0].id, monster}};
    seeds.push_back({toText(seed)});
  }
  return seeds;
}

void useLooks(Trial& trial) {
  const auto looks = trial.take(loadLooks(trial.file(), smallCast()));
  if (!looks) return;
  Random& random = trial.random();
  const Look& guardian = anyOf(anyOf(looks->guardians, random).second, random);
  for (const Look* look : {&guardian, &anyOf(looks->monsters, random).second, &looks->hero}) {
    const auto action = static_cast<Action>(random.below(static_cast<int>(Action::Fallen) + 1));
    pixel::paintFigure(*look, {action, random.below(pixel::loopFrames)});
    if (!random.chance(0.3)) continue;
    const Era era = random.chance(0.5) ? Era::Cartoon : Era::Voxel;
    const solid::Figure figure = solid::sculpt(era, *look, solid::Detail::Speck);
    std::vector<glm::mat4> bones;
    solid::pose(figure, {.seconds = 1, .walk = 1, .strike = 1}, bones);
    expect(std::isfinite(solid::posedPlace(figure.geometry.vertices.back(), bones).y + figure.height),
           "a figure has a place and a height");
  }
}

template <typename Sky>
void useSkies(Trial& trial) {
  const auto skies = trial.take(loadSkies<Sky>(trial.file()));
  if (skies) std::ignore = skies->at({Ambiance::Golden, Ambiance::Night, trial.random().unit()});
}

void paint(const Recipe& recipe) {
  const Tiling tiling(recipe);
  expect(tiling.tileAt(-3, 5).width == tileSide, "a recipe paints a tile");
}

void usePixelTextures(Trial& trial) {
  const auto recipes = trial.take(pixel::loadRecipes(trial.file()));
  if (recipes) paint(anyOf(recipes->bySoil, trial.random()));
}

void useVoxelTextures(Trial& trial) {
  const auto recipes = trial.take(voxel::loadRecipes(trial.file()));
  if (recipes) paint(anyOf((*recipes)->byStuff, trial.random()));
}

// The files hold dozens of these.
std::vector<Parts> tileSeeds() {
  std::vector<Parts> seeds;
  for (const char* path : {"pixel/textures.json", "voxel/textures.json"}) {
    for (const Json& recipe : fuzz::documentOf(std::string(dataFolder) + path)) {
      if (recipe.is_object()) seeds.push_back({toText(recipe)});
    }
  }
  return seeds;
}

void useTile(Trial& trial) {
  Recipe recipe;
  if (trial.accepts(readJson(trial.file(), [&](Field root) { describeRecipe(root, recipe, "herbe"); })))
    paint(recipe);
}

void useCartoonTextures(Trial& trial) {
  cartoon::Recipes recipes;
  if (!trial.accepts(readJson(trial.file(), [&](Field root) { cartoon::describeRecipes(root, recipes); })))
    return;
  const auto ground = static_cast<cartoon::Ground>(trial.random().below(cartoon::groundNames.size()));
  cartoon::paintPatch(recipes, cartoon::sampleOf(ground, {{0, 0}, {2, 2}}), {0, 0, 16, 16}, 8);
}

std::vector<Parts> musicSeeds() {
  std::vector<Parts> seeds;
  seeds.reserve(eraNames.size());
  for (const std::string_view era : eraNames) {
    seeds.push_back({fuzz::compactTextOf(std::string(dataFolder) + "sound/music.json"),
                     fuzz::compactTextOf(std::string(dataFolder) + "sound/" + std::string(era) + ".json")});
  }
  return seeds;
}

void useMusic(Trial& trial) {
  const auto folder = [&](const std::string& path) { return trial.file(path == "sound/music.json" ? 0 : 1); };
  const auto orchestras = trial.take(sound::loadOrchestras(folder));
  if (orchestras) fuzz::listenTo(anyOf(orchestras->front().music, trial.random()).piece, trial.random());
}

std::vector<Parts> effectSeeds() {
  const Json book = fuzz::documentOf(std::string(dataFolder) + "sound/effects.json");
  const Json stub = {{"nom", "n"},
                     {"famille", book["bruitages"].front()["famille"]},
                     {"role", "frequent"},
                     {"description", "d"},
                     {"couches", Json::parse(R"([{"outil":"bruit","duree":0.1,"volume":1}])")}};
  std::vector<Parts> seeds;
  for (const Json& excerpt : fuzz::shareOut(book, "bruitages", 8, stub)) seeds.push_back({toText(excerpt)});
  return seeds;
}

void useEffects(Trial& trial) {
  static const audio::Toolkit toolkit = valueOf(sound::loadOrchestras(shippedFolder())).front().toolkit;
  const auto book = trial.take(sound::loadEffectBook(trial.folder({"sound/effects.json"})));
  if (book) fuzz::listenTo(book->effects[trial.random().below(8)].recipe, toolkit, trial.random());
}

}  // namespace
}  // namespace recre::gardiens

std::vector<recre::fuzz::Reader> recre::fuzz::targetReaders() {
  using gardiens::shipped;
  return {
      {"looks", gardiens::lookSeeds, gardiens::useLooks},
      briefly({"pixel-skies", shipped("pixel/ambiances.json"), gardiens::useSkies<gardiens::pixel::Sky>}),
      briefly({"solid-skies", shipped("cartoon/ambiances.json"), gardiens::useSkies<gardiens::solid::Sky>}),
      briefly({"pixel-textures", shipped("pixel/textures.json"), gardiens::usePixelTextures}),
      briefly({"voxel-textures", shipped("voxel/textures.json"), gardiens::useVoxelTextures}),
      {"tile", gardiens::tileSeeds, gardiens::useTile},
      {"cartoon-textures", shipped("cartoon/textures.json"), gardiens::useCartoonTextures},
      {"music", gardiens::musicSeeds, gardiens::useMusic},
      {"effects", gardiens::effectSeeds, gardiens::useEffects}};
}
