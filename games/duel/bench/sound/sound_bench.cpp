// Renders every effect, and one pass of the music in each mood.
#include <algorithm>
#include <cmath>
#include <cstdio>
#include <ctime>
#include <string>

#include "engine/audio/soundtrack/survey.hpp"
#include "engine/platform/files.hpp"

namespace recre::duel {
namespace {

void report(const std::string& measure, double value, const char* unit, double atMost) {
  std::printf("{\"measure\": \"Duel sound: %s\", \"value\": %.2f, \"unit\": \"%s\", \"atMost\": %g}\n",
              measure.c_str(), value, unit, atMost);
}

void measureEffects(const audio::EffectBook& book) {
  audio::SoundLevels worst{.loudness = 0, .peak = -200, .click = -200};
  double slowestMilliseconds = 0;
  for (const audio::ComposedEffect& effect : book.effects) {
    const std::clock_t start = std::clock();
    const audio::Stereo sound = renderEffect(book, effect);
    const double milliseconds = 1000.0 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
    if (effect.loopSeconds == 0) slowestMilliseconds = std::max(slowestMilliseconds, milliseconds);
    const audio::SoundLevels levels = levelsOf(effect, sound);
    worst = {std::max(worst.loudness, std::abs(levels.loudness - effect.loudness)),
             std::max(worst.peak, levels.peak), std::max(worst.click, levels.click)};
  }
  report("an effect's furthest from its loudness", worst.loudness, "LU", 0.5);
  report("an effect's highest peak", worst.peak, "dBFS", -1);
  report("an effect's worst click", worst.click, "dBFS", -50);
  report("the slowest effect to render", slowestMilliseconds, "ms", 40);
}

void measureMusic(const audio::SongBook& songs) {
  for (const audio::SongMood& mood : songs.moods) {
    const audio::SoundLevels levels = levelsOf(mood, mood.piece.score.bars());
    report(mood.id + " music, from -24.5 LUFS", std::abs(levels.loudness + 24.5), "LU", 1.5);
    report(mood.id + " music, peak", levels.peak, "dBFS", -6);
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
