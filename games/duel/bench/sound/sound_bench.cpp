// Renders every effect, and one pass of the music in each mood.
#include <algorithm>
#include <cmath>
#include <string>

#include "engine/audio/soundtrack/survey.hpp"
#include "engine/bench/measure.hpp"
#include "engine/platform/files.hpp"

namespace recre::duel {
namespace {

void measureEffects(const audio::EffectBook& book) {
  audio::SoundLevels worst{.loudness = 0, .peak = -200, .click = -200};
  double slowestMilliseconds = 0;
  for (const audio::ComposedEffect& effect : book.effects) {
    audio::Stereo sound;
    const double milliseconds = cpuMillisecondsOf([&] { sound = renderEffect(book, effect); });
    if (effect.loopSeconds == 0) slowestMilliseconds = std::max(slowestMilliseconds, milliseconds);
    const audio::SoundLevels levels = levelsOf(effect, sound);
    worst = {std::max(worst.loudness, std::abs(levels.loudness - effect.loudness)),
             std::max(worst.peak, levels.peak), std::max(worst.click, levels.click)};
  }
  printMeasure("Duel sound: an effect's furthest from its loudness", worst.loudness, "LU", {.atMost = 0.5});
  printMeasure("Duel sound: an effect's highest peak", worst.peak, "dBFS", {.atMost = -1});
  printMeasure("Duel sound: an effect's worst click", worst.click, "dBFS", {.atMost = -50});
  printMeasure("Duel sound: the slowest effect to render", slowestMilliseconds, "ms", {.atMost = 40});
}

void measureMusic(const audio::SongBook& songs) {
  for (const audio::SongMood& mood : songs.moods) {
    const audio::SoundLevels levels = levelsOf(mood, mood.piece.score.bars());
    printMeasure("Duel sound: " + mood.id + " music, from -24.5 LUFS", std::abs(levels.loudness + 24.5), "LU",
                 {.atMost = 1.5});
    printMeasure("Duel sound: " + mood.id + " music, peak", levels.peak, "dBFS", {.atMost = -6});
  }
}

}  // namespace
}  // namespace recre::duel

int main() {
  const recre::DataFolder folder = recre::platform::openFolder("games/duel/data");
  const auto effects = recre::audio::loadEffectBook(folder);
  const auto songs = recre::audio::loadSongBook(folder);
  if (!effects.value || !songs.value) return 2;
  recre::duel::measureEffects(*effects.value);
  recre::duel::measureMusic(*songs.value);
}
