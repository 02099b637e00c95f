// Music as each recent bar left it, so that what follows can be rendered again another way.
// It answers web/audio/music_stream.ts.
#pragma once

#include <map>
#include <span>

#include "engine/audio/sequencer.hpp"

namespace recre::audio {

inline constexpr int noTake = 0;

class Takes {
 public:
  struct Bar {
    Stereo sound;
    int take = noTake;
  };

  // The bar that follows take `after`, or a first one. Earlier takes that are not `kept` are forgotten.
  Bar playBar(const Piece& piece, std::span<const double> levels, int after, std::span<const int> kept);

 private:
  std::map<int, Sequencer> takes_;
  int last_ = noTake;
};

}  // namespace recre::audio
