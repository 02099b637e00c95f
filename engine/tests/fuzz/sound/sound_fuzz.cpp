// Scores, instruments and effects, through the two books of a soundtrack.
#include <string>

#include <nlohmann/json.hpp>

#include "engine/audio/formats/notation.hpp"
#include "engine/audio/soundtrack/effect_book.hpp"
#include "engine/audio/soundtrack/song_book.hpp"
#include "engine/tests/fuzz/kit/listening.hpp"
#include "engine/tests/fuzz/kit/seeds.hpp"
#include "engine/tests/fuzz/kit/target.hpp"

namespace recre::fuzz {
namespace {

// Of the games that have such books.
std::vector<Json> shippedBooks(std::string_view file) {
  return {documentOf("games/duel/data/" + std::string(file)),
          documentOf("games/camping/data/" + std::string(file))};
}

std::vector<Parts> songSeeds() {
  std::vector<Parts> seeds;
  for (const Json& book : shippedBooks(audio::songBookFile)) {
    for (Json& song : shareOut(book, "morceaux", 1, nullptr)) {
      dropUnnamed(song, "instruments");
      seeds.push_back({toText(song)});
    }
  }
  return seeds;
}

void useSongs(Trial& trial) {
  const auto book = trial.take(audio::loadSongBook(trial.folder({std::string(audio::songBookFile)})));
  if (book) listenTo(book->moods.back().piece, trial.random());
}

std::vector<Parts> effectSeeds() {
  std::vector<Parts> seeds;
  for (Json& book : shippedBooks(audio::effectBookFile)) {
    // One in eight is enough to use every field.
    for (Json& excerpt : shareOut(std::move(book), "bruitages", 8, nullptr)) {
      Json& effects = excerpt["bruitages"];
      effects.erase(std::next(effects.begin()), effects.end());
      dropUnnamed(excerpt, "voix");
      seeds.push_back({toText(excerpt)});
    }
  }
  return seeds;
}

void useEffects(Trial& trial) {
  const auto book = trial.take(audio::loadEffectBook(trial.folder({std::string(audio::effectBookFile)})));
  if (!book) return;
  const audio::SharedVoice& voice = book->voices[trial.random().below(static_cast<int>(book->voices.size()))];
  listenTo(voice.recipe, voice.toolkit, trial.random());

  const audio::ComposedEffect& effect = book->effects.front();
  double work = effect.loopSeconds + audio::lengthOf(*book, effect);
  for (const audio::Ingredient& ingredient : effect.ingredients)
    work += ingredient.times * audio::lengthOf(book->voices[ingredient.voice].recipe) * ingredient.stretch;
  if (work < 1 && trial.random().chance(0.25)) expectSound(audio::renderEffect(*book, effect));
}

void useNotation(Trial& trial) {
  const std::string word = trial.part();
  const auto chord = audio::parseChord(word);
  if (chord) expect(chord->notes.size() >= 3 && chord->bass >= 0 && chord->bass < 12, "a chord has notes");
  trial.accepts(audio::parsePitch(word) || chord);
}

}  // namespace

std::vector<Reader> targetReaders() {
  return {{"songs", songSeeds, useSongs},
          {"effects", effectSeeds, useEffects},
          briefly({"notation", seedTexts({"F#4", "Bb3", "Am", "D7", "G/B"}), useNotation})};
}

}  // namespace recre::fuzz
