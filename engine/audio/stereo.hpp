// Sound in memory. All of the engine runs at one rate, and a sample of 1 is full scale.
#pragma once

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <vector>

namespace recre::audio {

inline constexpr int sampleRate = 48000;
inline constexpr double pi = 3.14159265358979323846;

inline size_t framesIn(double seconds) { return static_cast<size_t>(std::llround(seconds * sampleRate)); }
inline double secondsOf(size_t frames) { return static_cast<double>(frames) / sampleRate; }

// Of an amplitude. Silence gives −200.
inline double decibelsOf(double amplitude) { return 20 * std::log10(std::max(amplitude, 1e-10)); }

// Pitches are semitones, numbered as in MIDI: 60 is C4, and 69 the A of 440 Hz.
inline double hertzOf(double pitch) { return 440 * std::exp2((pitch - 69) / 12); }

struct Stereo {
  std::vector<float> left;
  std::vector<float> right;

  Stereo() = default;
  explicit Stereo(size_t frames) : left(frames), right(frames) {}

  [[nodiscard]] size_t frames() const { return left.size(); }

  // Cuts, or pads with silence.
  void resize(size_t frames);
  void growTo(size_t frames) { resize(std::max(frames, left.size())); }

  // Sums `other` into this from frame `at`, growing as needed.
  void add(const Stereo& other, size_t at = 0);

  // A copy of some frames, padded with silence past the end.
  [[nodiscard]] Stereo slice(size_t from, size_t count) const;

  // The same, of the first frames, which are removed.
  Stereo takeFront(size_t count);

  // Scales the sound down to silence between two frames. All that follows is silent.
  void fadeOut(size_t from, size_t to);

  bool operator==(const Stereo&) const = default;
};

}  // namespace recre::audio
