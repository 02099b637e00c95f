// The stored waves that oscillators read. None holds anything above `highestHertz`, so none aliases.
#pragma once

#include <span>

#include "engine/audio/instrument.hpp"

namespace recre::audio {

inline constexpr double highestHertz = 17000;

inline constexpr unsigned cycleBits = 11;
inline constexpr unsigned noiseBits = 16;

inline bool isNoise(Wave wave) { return wave >= Wave::Noise; }

// One cycle of 2^cycleBits samples, with the harmonics that fit when it is played at up to `hertz`;
// or a loop of 2^noiseBits samples of a noise. The first sample is repeated at the end. A pulse gives
// the saw: it is the difference of two.
std::span<const float> waveTable(Wave wave, double hertz);

}  // namespace recre::audio
