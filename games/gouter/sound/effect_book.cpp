#include "games/gouter/sound/effect_book.hpp"

#include "engine/audio/formats/formats.hpp"
#include "engine/audio/formats/ranges.hpp"
#include "engine/audio/measures/loudness.hpp"
#include "games/gouter/rules/event.hpp"

namespace recre::gouter::sound {
namespace {

constexpr int effectsFormat = 1;
constexpr std::array<std::string_view, 3> reachNames = {"lieu", "partout", "soi"};

void describeHearing(Field field, Hearing& out) {
  field["largeur"].number(out.panWidth, audio::shareRange);
  field["loin"].number(out.farPixels, {100, 4000, Unit::Pixels});
  field["volumeLoin"].number(out.farGain, audio::shareRange);
  field["volumeFaible"].number(out.weakGain, audio::shareRange);
  field["voix"].integer(out.voices, {1, 32});
  field["volumeCohue"].number(out.crowdedGain, audio::shareRange);
}

void describeEffect(Field field, Effect effect, EffectBook& book) {
  field["sonie"].number(effect.loudness, {-45, -10});
  audio::describeLimit(field.optional("limite"), effect.limit);
  audio::describeVariation(field.optional("variation"), effect.variation);
  field.optional("gravite").number(effect.weight, {0, 2});
  field.optional("portee").choice(effect.reach, reachNames);
  field.optional("cri").flag(effect.drawsCry);

  std::vector<std::vector<audio::RecipeLayer>> recipes;
  if (field.optional("variantes").isPresent()) {
    field.optional("variantes").list(recipes, {1, 8}, audio::describeRecipe);
  } else {
    audio::describeRecipe(field["couches"], recipes.emplace_back());
  }
  effect.firstClip = book.clips.size();
  effect.variants = recipes.size();
  for (auto& recipe : recipes) book.clips.push_back({book.effects.size(), std::move(recipe)});
  book.effects.push_back(std::move(effect));
}

void describeBook(Field root, EffectBook& out) {
  root.formatVersion(effectsFormat);
  Effect defaults;
  audio::describeLimit(root["limite"], defaults.limit);
  audio::describeVariation(root["variation"], defaults.variation);
  describeHearing(root["ecoute"], out.hearing);
  audio::describeToolkit(root["trousse"], out.toolkit);

  const Field effects = root["bruitages"];
  effects.entries({1, 300}, [&](const std::string& id, Field field) {
    defaults.id = foldName(id);
    describeEffect(field, defaults, out);
  });
  if (out.effects.empty()) return;
  const auto require = [&](std::string_view id) {
    if (!out.find(id)) effects[id].fail("missing");
  };
  for (const std::string_view id : eventIds) require(id);
  for (const std::string_view id : interfaceEffectIds) require(id);
  require("cry");
}

}  // namespace

std::optional<size_t> EffectBook::find(std::string_view id) const {
  for (size_t index = 0; index < effects.size(); ++index) {
    if (effects[index].id == id) return index;
  }
  return std::nullopt;
}

std::optional<size_t> EffectBook::find(std::string_view id, std::string_view kind) const {
  return find(std::string(id).append(":").append(kind));
}

Loaded<EffectBook> loadEffectBook(const DataFolder& folder) {
  EffectBook book;
  Report report = readJson(folder(std::string(effectsFile)), [&](Field root) { describeBook(root, book); });
  return loadedIfOk(std::move(book), std::move(report));
}

audio::Stereo renderClip(const EffectBook& book, size_t clip) {
  const audio::Stereo raw = audio::renderRecipe(book.clips[clip].recipe, book.toolkit);
  const double loudness = std::max(audio::loudestMoment(raw), audio::silentLufs);
  const double wanted = book.effects[book.clips[clip].effect].loudness;
  audio::Stereo levelled;
  audio::addClip(levelled, raw, 0, {.gain = std::pow(10, (wanted - loudness) / 20)});
  return levelled;
}

}  // namespace recre::gouter::sound
