#include "games/gardiens/sound/effect_book.hpp"

#include "engine/audio/formats/formats.hpp"

namespace recre::gardiens::sound {
namespace {

constexpr int effectsFormat = 1;
constexpr size_t longestLabel = 60;
constexpr size_t longestDescription = 200;

// The loop is the end of the hum's recipe, once its start has settled.
constexpr double humLoopShare = 0.5;

void describeEffect(Field field, SoundEffect& out, Names families) {
  field["nom"].text(out.name, longestLabel);
  field["famille"].choice(out.family, families);
  field["role"].choice(out.role, roleNames);
  field["description"].text(out.description, longestDescription);
  audio::describeRecipe(field["couches"], out.recipe);
  audio::describeLimit(field.optional("limite"), out.limit);
  audio::describeVariation(field.optional("variation"), out.variation);
  field.optional("pv").number(out.life, {1, 1e6, Unit::Life});
}

void findStockEffects(Field recipes, EffectBook& out) {
  for (size_t index = 0; index < stockEffectIds.size(); ++index) {
    if (const auto place = out.find(stockEffectIds[index])) {
      out.stock[index] = *place;
      out.effects[*place].id = stockEffectIds[index];
    } else {
      recipes[stockEffectIds[index]].fail("missing");
    }
  }
}

void describeBook(Field root, EffectBook& out) {
  root.formatVersion(effectsFormat);
  SoundEffect defaults;
  audio::describeLimit(root["limite"], defaults.limit);
  audio::describeVariation(root["variation"], defaults.variation);
  root["largeur"].number(out.panWidth, {0, 1, Unit::Share});
  root["gravite"].number(out.toughnessSlope, {0, 1});
  root["parNiveau"].number(out.ratePerLevel, {0.7, 1.4, Unit::Factor});
  root["chauffe"].number(out.hotHumRate, {1, 4, Unit::Factor});
  root["familles"].list(out.families, {1, 16}, [](Field name, Text& text) { name.text(text, longestLabel); });

  std::vector<std::string_view> families;
  for (const Text& family : out.families) families.emplace_back(family.fr);
  root["bruitages"].entries({1, 200}, [&](const std::string& id, Field field) {
    SoundEffect& effect = out.effects.emplace_back(defaults);
    effect.id = id;
    describeEffect(field, effect, families);
  });
  if (!out.effects.empty()) findStockEffects(root["bruitages"], out);
}

}  // namespace

std::optional<size_t> EffectBook::find(std::string_view id) const {
  const std::string folded = foldName(id);
  for (size_t index = 0; index < effects.size(); ++index) {
    const std::string& known = effects[index].id;
    if (known.size() == folded.size() && foldName(known) == folded) return index;
  }
  return std::nullopt;
}

Loaded<EffectBook> loadEffectBook(const DataFolder& folder) {
  EffectBook book;
  Report report = readJson(folder("sound/effects.json"), [&](Field root) { describeBook(root, book); });
  return loadedIfOk(std::move(book), std::move(report));
}

audio::Stereo renderEffect(const EffectBook& book, size_t effect, const audio::Toolkit& toolkit) {
  const audio::Recipe recipe = book.effects[effect].recipe;
  if (effect != book[StockEffect::Hum]) return audio::renderRecipe(recipe, toolkit);
  return audio::renderRecipeLoop(recipe, toolkit, humLoopShare * audio::lengthOf(recipe));
}

}  // namespace recre::gardiens::sound
