#include "engine/audio/formats/formats.hpp"
#include "engine/audio/formats/ranges.hpp"
#include "engine/audio/soundtrack/effect_book.hpp"

namespace recre::audio {
namespace {

constexpr int effectBookFormat = 1;
constexpr double longestEffectSeconds = 30;
constexpr Range semitoneRange = {-36, 36};

void describeVoice(Field field, SharedVoice& out) {
  describeRecipe(field["couches"], out.recipe);
  for (size_t tool = 0; tool < toolNames.size(); ++tool) {
    const Field own = field.optional(toolNames[tool]);
    if (own.isPresent()) describeInstrument(own, out.toolkit.tools[tool] = {});
  }
}

void describeIngredient(Field field, Ingredient& out, Names voiceIds) {
  if (field.isString()) return field.choice(out.voice, voiceIds);
  field["voix"].choice(out.voice, voiceIds);
  field.optional("hauteur").number(out.semitones, semitoneRange);
  field.optional("etire").number(out.stretch, {0.1, 8, Unit::Factor});
  field.optional("retard").number(out.delaySeconds, {0, 20, Unit::Seconds});
  field.optional("volume").number(out.gain, {0.01, 8, Unit::Factor});
  field.optional("cote").number(out.pan, panRange);
  field.optional("fois").integer(out.times, {1, 200});
  field.optional("pas").number(out.stepSeconds, {0.005, 10, Unit::Seconds});
  field.optional("montee").number(out.climbSemitones, semitoneRange);
  field.optional("fin").number(out.lastGain, gainRange);
  field.optional("desordre").number(out.disorder, shareRange);
  field.optional("faux").number(out.straySemitones, {0, 24});
}

void describeManner(Field field, ComposedEffect& out) {
  field.optional("sonie").number(out.loudness, {-50, -10});
  field.optional("echo").number(out.send, gainRange);
  describeLimit(field.optional("limite"), out.limit);
  describeVariation(field.optional("variation"), out.variation);
}

void describeEffect(Field field, ComposedEffect& out, const EffectBook& book, Names voiceIds) {
  describeManner(field, out);
  field.optional("boucle").number(out.loopSeconds, {1, 20, Unit::Seconds});
  field["sons"].list(out.ingredients, {1, 12}, [voiceIds](Field entry, Ingredient& ingredient) {
    describeIngredient(entry, ingredient, voiceIds);
  });
  if (field.isSound() && lengthOf(book, out) > longestEffectSeconds)
    field.fail("sound-too-long",
               {{"found", formatNumber(lengthOf(book, out))}, {"max", formatNumber(longestEffectSeconds)}});
}

void describeEffectBook(Field root, EffectBook& out) {
  root.formatVersion(effectBookFormat);
  ComposedEffect usual;
  describeManner(root, usual);
  describeRoom(root.optional("salle"), out.room);
  Toolkit toolkit;
  describeToolkit(root["trousse"], toolkit);
  root["voix"].entries({1, 200}, [&](const std::string& id, Field field) {
    describeVoice(field, out.voices.emplace_back(SharedVoice{.id = id, .toolkit = {toolkit.tools}}));
  });
  if (!root["voix"].isSound()) return root.skipRest();

  std::vector<std::string_view> voiceIds;
  voiceIds.reserve(out.voices.size());
  for (const SharedVoice& voice : out.voices) voiceIds.emplace_back(voice.id);
  root["bruitages"].entries({1, 600}, [&](const std::string& id, Field field) {
    usual.id = foldName(id);
    describeEffect(field, out.effects.emplace_back(usual), out, voiceIds);
  });
}

}  // namespace

Loaded<EffectBook> loadEffectBook(const DataFolder& folder) {
  EffectBook book;
  Report report =
      readJson(folder(std::string(effectBookFile)), [&book](Field root) { describeEffectBook(root, book); });
  return loadedIfOk(std::move(book), std::move(report));
}

}  // namespace recre::audio
