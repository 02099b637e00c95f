// An instrument is data: oscillators, then a filter, then an envelope.
// A "decay" or a "release" is the time taken to fall by 60 dB.
#pragma once

#include <array>
#include <optional>
#include <string_view>
#include <vector>

#include "engine/audio/filter.hpp"

namespace recre::audio {

enum class Wave {
  Sine,
  Triangle,
  Stairs,  // A console's triangle, in sixteen levels.
  Saw,
  Pulse,
  Noise,
  Grain,  // A console's noise: random bits, each held for a while.
  Metal,  // Its short mode, whose bits repeat so soon that they ring.
};
inline constexpr std::array<std::string_view, 8> waveNames = {"sinus",  "triangle", "escalier", "scie",
                                                              "carree", "bruit",    "grain",    "metal"};

struct Oscillator {
  Wave wave = Wave::Sine;
  double ratio = 1;  // Of the note's frequency. Noises have no pitch.
  double gain = 1;
  double decaySeconds = 0;  // 0: it holds.
  double pulseWidth = 0.5;
};

struct Envelope {
  double attackSeconds = 0.004;
  double decaySeconds = 1;  // Toward `sustain`.
  double sustain = 1;
  double releaseSeconds = 0.08;
};

// A filter that opens as a note begins, and further for a harder one.
struct ToneFilter {
  FilterKind kind = FilterKind::LowPass;
  double hertz = 2000;  // At rest, for C4.
  double resonance = flatResonance;
  double tracking = 0;  // 1: the cutoff follows the pitch.
  double openOctaves = 0;
  double openSeconds = 0;
  double closeSeconds = 1;
};

struct Vibrato {
  double hertz = 5.5;
  double semitones = 0;
  double delaySeconds = 0;  // It then takes as long again to swell.
};

// A note starts off its pitch and slides into it: a horn's scoop, a drum's thump.
struct Scoop {
  double semitones = 0;
  double seconds = 0.1;
};

struct Instrument {
  std::vector<Oscillator> oscillators;
  Envelope envelope;
  std::optional<ToneFilter> filter;
  Vibrato vibrato;
  Scoop scoop;
  double gain = 1;
  double decayTracking = 0;  // 1: an octave above C4, oscillators die twice as fast.
  double chorusCents = 0;    // Above 0, two players stand apart, this far out of tune each way.
};

}  // namespace recre::audio
