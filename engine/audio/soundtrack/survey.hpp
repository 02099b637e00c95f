// Measures a soundtrack as it is rendered, for tests and benchmarks.
#pragma once

#include <array>

#include "engine/audio/soundtrack/effect_book.hpp"
#include "engine/audio/soundtrack/song_book.hpp"

namespace recre::audio {

// How a sound's energy is spread over time and pitch, whatever its volume: each of its first tenths of a
// second, by octave from 60 Hz. Amplitudes, whose squares add up to 1.
using Soundprint = std::array<std::array<float, 8>, 12>;

Soundprint soundprintOf(const Stereo& sound);

// From 0, for sounds that never share an octave at one time, to 1 for the same sound.
double likenessOf(const Soundprint& first, const Soundprint& second);

struct SoundLevels {
  double loudness = 0;  // In LUFS: of the whole of a loop or a piece, or of an effect's loudest moment.
  double peak = 0;      // In dBFS, like `click`.
  double click = 0;
};

SoundLevels levelsOf(const ComposedEffect& effect, const Stereo& rendered);

// Of its first bars.
SoundLevels levelsOf(const SongMood& mood, size_t bars);

}  // namespace recre::audio
