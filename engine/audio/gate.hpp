// Lets each effect through within its limit, and varies it a little.
#pragma once

#include <optional>
#include <vector>

#include "engine/audio/playback.hpp"
#include "engine/core/random.hpp"

namespace recre::audio {

struct PlayLimit {
  int atOnce = 3;
  double gapSeconds = 0.05;  // Between two starts.
};

class Gate {
 public:
  struct Effect {
    size_t id = 0;
    double seconds = 0;  // As it is written.
    PlayLimit limit;
    double variation = 0;  // Each play is up to this share faster or slower.
  };

  // `nowSeconds` is the listener's time, and never goes back.
  std::optional<Playback> admit(const Effect& effect, Playback playback, double nowSeconds);

  // Of all effects together.
  [[nodiscard]] int countSounding(double nowSeconds) const;

 private:
  struct Sounding {
    size_t effect = 0;
    double endSeconds = 0;
    double nextSeconds = 0;  // The earliest that the same effect may start again.
  };

  std::vector<Sounding> sounding_;
  Random random_;
};

}  // namespace recre::audio
