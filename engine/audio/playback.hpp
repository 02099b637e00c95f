// Plays rendered sounds as a page's Web Audio nodes do, so that what is measured is what is heard.
#pragma once

#include "engine/audio/stereo.hpp"

namespace recre::audio {

struct Playback {
  double gain = 1;
  double pan = 0;   // As a StereoPannerNode's: one channel is poured into the other.
  double rate = 1;  // 2 is an octave higher, and half as long.
};

// The gain that keeps a centred sound as loud once it is panned.
double panCorrection(double pan);

// Sums `clip` into `out` from frame `at`, growing it as needed.
void addClip(Stereo& out, const Stereo& clip, size_t at, Playback playback);

// A sound that goes round for ever, and slides toward the playback it is given.
class LoopPlayer {
 public:
  // The time constant of the slide.
  static constexpr double slideSeconds = 0.05;

  explicit LoopPlayer(Stereo loop) : loop_(std::move(loop)) {}

  // Sums the loop into frames `from` to `to` of `out`.
  void addTo(Stereo& out, size_t from, size_t to, Playback target);

 private:
  Stereo loop_;
  Playback now_{.gain = 0};
  double position_ = 0;
};

}  // namespace recre::audio
