#include "engine/audio/soundtrack/survey.hpp"

#include <algorithm>
#include <cmath>

#include "engine/audio/measures/loudness.hpp"
#include "engine/audio/measures/spectrum.hpp"
#include "engine/audio/sequencer.hpp"

namespace recre::audio {

Soundprint soundprintOf(const Stereo& sound) {
  constexpr double lowestHertz = 60;
  const size_t frames = framesIn(0.1);
  Soundprint print{};
  for (size_t slice = 0; slice < print.size() && slice * frames < sound.frames(); ++slice) {
    const Spectrum spectrum = spectrumOf(sound.slice(slice * frames, frames));
    for (size_t octave = 0; octave < print[slice].size(); ++octave) {
      const double low = lowestHertz * std::exp2(octave);
      print[slice][octave] = static_cast<float>(std::sqrt(spectrum.powerBetween(low, 2 * low)));
    }
  }
  const auto size = static_cast<float>(std::max(std::sqrt(likenessOf(print, print)), 1e-12));
  for (auto& slice : print) {
    for (float& amplitude : slice) amplitude /= size;
  }
  return print;
}

double likenessOf(const Soundprint& first, const Soundprint& second) {
  double sum = 0;
  for (size_t slice = 0; slice < first.size(); ++slice) {
    for (size_t octave = 0; octave < first[slice].size(); ++octave)
      sum += first[slice][octave] * second[slice][octave];
  }
  return sum;
}

SoundLevels levelsOf(const ComposedEffect& effect, const Stereo& rendered) {
  if (effect.loopSeconds > 0)
    return {integratedLoudness(rendered), peakLevel(rendered), clickLevel(rendered, Ends::Looped)};
  return {loudestMoment(rendered), peakLevel(rendered), clickLevel(rendered, Ends::InSilence)};
}

SoundLevels levelsOf(const SongMood& mood, size_t bars) {
  const Stereo sound = renderBars(mood.piece, mood.levels, bars);
  return {integratedLoudness(sound), peakLevel(sound), clickLevel(sound, Ends::InSilence)};
}

}  // namespace recre::audio
