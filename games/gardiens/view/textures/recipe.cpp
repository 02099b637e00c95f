#include "games/gardiens/view/textures/recipe.hpp"

#include "engine/core/hash.hpp"
#include "engine/core/noise.hpp"
#include "games/gardiens/view/textures/layer_kinds.hpp"
#include "games/gardiens/view/textures/ramps.hpp"

namespace recre::gardiens {
namespace {

void describeLayer(Field layer, RecipeLayer& out, const Ramps& ramps) {
  std::vector<std::string_view> kindNames;
  for (const LayerKind& kind : layerKinds()) kindNames.push_back(kind.name);
  layer["type"].choice(out.kind, kindNames);
  if (!layer.isSound()) return layer.skipRest();

  const LayerKind& kind = layerKinds()[out.kind];
  if (kind.usesRamp) ramps.choose(layer["rampe"], out.ramp);
  for (const LayerSetting& setting : kind.settings) {
    out.*setting.member = setting.fallback;
    layer.optional(setting.key).number(out.*setting.member, setting.range);
  }
}

template <typename Source>
Image rearranged(const Image& tile, Source source) {
  Image result(tileSide, tileSide);
  for (int y = 0; y < tileSide; ++y) {
    for (int x = 0; x < tileSide; ++x) result.set(x, y, source(tile, x, y));
  }
  return result;
}

Color turned(const Image& tile, int x, int y) { return tile.get(y, tileSide - 1 - x); }
Color mirrored(const Image& tile, int x, int y) { return tile.get(tileSide - 1 - x, y); }

}  // namespace

void describeRecipe(Field recipe, Recipe& out, std::string_view name, int mostVariants) {
  out.seed = seedOf(name);
  const Ramps ramps = describeRamps(recipe["rampes"]);
  recipe["couches"].list(out.layers, {1, 16},
                         [&](Field layer, RecipeLayer& item) { describeLayer(layer, item, ramps); });
  recipe.optional("variantes").integer(out.variants, {1, static_cast<double>(mostVariants)});
  recipe.optional("tourner").flag(out.turns);
  recipe.optional("miroir").flag(out.mirrors);
}

Image paintTile(const Recipe& recipe, int variant) {
  Image tile(tileSide, tileSide);
  int number = 0;
  for (const RecipeLayer& layer : recipe.layers) {
    const LayerSeeds seeds{.own = hashAt(number, variant, recipe.seed),
                           .shared = hashAt(number, -1, recipe.seed)};
    layerKinds()[layer.kind].paint(tile, layer, seeds);
    ++number;
  }
  return tile;
}

Tiling::Tiling(const Recipe& recipe) : seed_(recipe.seed) {
  for (int variant = 0; variant < recipe.variants; ++variant) {
    Image tile = paintTile(recipe, variant);
    for (int turn = 0; turn < (recipe.turns ? 4 : 1); ++turn) {
      aspects_.push_back(tile);
      if (recipe.mirrors) aspects_.push_back(rearranged(tile, mirrored));
      tile = rearranged(tile, turned);
    }
  }
}

const Image& Tiling::tileAt(int column, int row) const {
  return aspects_[hashAt(column, row, seed_) % aspects_.size()];
}

Color Tiling::at(int x, int y) const {
  const int across = wrapInTile(x);
  const int down = wrapInTile(y);
  return tileAt((x - across) / tileSide, (y - down) / tileSide).get(across, down);
}

Image Tiling::ground(int tiles) const {
  Image square(tiles * tileSide, tiles * tileSide);
  for (int y = 0; y < square.height; ++y) {
    for (int x = 0; x < square.width; ++x) square.set(x, y, at(x, y));
  }
  return square;
}

}  // namespace recre::gardiens
