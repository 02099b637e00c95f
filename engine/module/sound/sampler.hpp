// Hands rendered sound to web/audio: its samples are the bytes of the answer.
#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "engine/audio/playback.hpp"
#include "engine/audio/takes.hpp"
#include "engine/module/page_module.hpp"

namespace recre {

class Sampler {
 public:
  void offer(PageModule& module, const audio::Stereo& sound);

  // Offers the bar of `piece` that the arguments `after` and `kept` ask for, and gives its {"take"}.
  Json offerBar(PageModule& module, const audio::Piece& piece, std::span<const double> levels,
                const Json& args);

  // Of the last sound offered.
  [[nodiscard]] size_t frames() const { return samples_.size() / 2; }

 private:
  audio::Takes takes_;
  std::vector<float> samples_;  // The left channel, then the right.
};

// A `Playback` of web/audio/playback.ts.
Json playbackJson(const audio::Playback& playback);

}  // namespace recre
