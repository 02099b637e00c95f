// Which frequencies a sound holds. The two channels' powers are added.
#pragma once

#include <vector>

#include "engine/audio/stereo.hpp"
#include "engine/core/image.hpp"

namespace recre::audio {

struct Spectrum {
  std::vector<double> power;  // By bin. A full-scale sine on both channels peaks at 1.
  double hertzPerBin = 0;

  [[nodiscard]] double powerBetween(double lowHertz, double highHertz) const;
};

// The mean over the whole sound, through windows of `windowFrames`, a power of two.
Spectrum spectrumOf(const Stereo& sound, size_t windowFrames = 2048);

// The share of the energy between 2 and 5 kHz, where a repeated sound tires the ear.
double harshnessOf(const Spectrum& spectrum);

// The centre of gravity of the energy, in hertz.
double brightnessOf(const Spectrum& spectrum);

// The pitch, from C2 to C8, whose harmonics are the strongest.
int strongestPitch(const Stereo& sound);

inline constexpr double spectrogramLowestHertz = 30;

// Time runs to the right. Frequency rises from 30 Hz to 24 kHz, each octave as tall as the next, with a
// notch on the left at each C. Colour goes from black, at −100 dBFS, to pale yellow at −10.
Image spectrogramOf(const Stereo& sound, int width, int height);

}  // namespace recre::audio
