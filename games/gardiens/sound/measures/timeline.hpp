// A sound as it goes by: what the workshop draws.
#pragma once

#include <vector>

#include "games/gardiens/sound/measures/situations.hpp"

namespace recre::gardiens::sound {

// Less the end of its tail, from where it stays 50 dB under its peak.
audio::Stereo audiblePartOf(const audio::Stereo& sound);

// The largest sample in each of `columns` equal stretches.
std::vector<double> waveformOf(const audio::Stereo& sound, size_t columns);

struct PlayCount {
  int played = 0;
  int refused = 0;  // By the limits.
};

struct MixTimeline {
  static constexpr double secondsApart = 0.1;

  struct Moment {
    double musicLufs = 0;  // Of the 400 ms around it, and no less than silence.
    double effectsLufs = 0;
    bool isCovered = false;
    double headroomDb = 0;  // Under full scale.
  };

  std::vector<Moment> moments;
  std::vector<PlayCount> bySecond;
  std::vector<PlayCount> byEffect;  // In the book's order.
};

MixTimeline timelineOf(const EffectBook& book, const Excerpt& excerpt, const Stems& stems);

}  // namespace recre::gardiens::sound
