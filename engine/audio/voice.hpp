// One note of one instrument, from its first sample to the end of its release.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "engine/audio/instrument.hpp"

namespace recre::audio {

// No note starts or stops faster, so none clicks.
inline constexpr double shortestEdgeSeconds = 0.002;

inline constexpr double plainVelocity = 0.8;

// A second filter, which crosses from one frequency to another while the note is held.
struct Sweep {
  FilterKind kind = FilterKind::BandPass;
  double fromHertz = 1000;
  double toHertz = 1000;
  double resonance = flatResonance;
};

struct Note {
  double hertz = 440;
  double seconds = 1;               // Until its release.
  double velocity = plainVelocity;  // Up to 1. Harder is louder and brighter.
  double glide = 1;                 // Multiplies the frequency by the time of the release.
  // When set, the instrument's envelope gives way to this rise, then a fall that ends with the note.
  std::optional<double> swellSeconds;
  std::optional<Sweep> sweep;
  std::optional<Vibrato> vibrato;  // Replaces the instrument's.
  std::vector<int> arpeggio;       // Semitones above `hertz`, gone through in a loop.
  double arpeggioSeconds = 0;      // On each.
  uint32_t seed = 0;               // Where noises and stacked waves start.
};

// Mono. It starts and ends on silence.
std::vector<float> renderNote(const Instrument& instrument, const Note& note);

}  // namespace recre::audio
