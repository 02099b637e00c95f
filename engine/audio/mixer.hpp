// Sums notes in a room. A note is rendered whole when it is played, and what outlasts the frames
// taken so far waits here. So a mixer is a plain value: copy it to try two futures.
#pragma once

#include <optional>
#include <vector>

#include "engine/audio/reverb.hpp"
#include "engine/audio/voice.hpp"

namespace recre::audio {

struct Placement {
  double gain = 1;
  double pan = 0;   // From −1, left, to 1, right, at equal power.
  double send = 0;  // The gain into the room.
};

class Mixer {
 public:
  // What still rings in the former room dies away there.
  void moveTo(const Room& room);

  // `at` counts from the first frame not yet taken.
  void play(const Instrument& instrument, const Note& note, size_t at, Placement placement);

  Stereo take(size_t frames);

  // All that is left, down to silence.
  Stereo ringOut();

 private:
  void add(const std::vector<float>& samples, size_t at, Placement placement);
  void emptyRoom();

  Stereo waiting_;
  std::vector<float> sent_;
  Room room_;
  std::optional<Reverb> reverb_;
  // A drum's first swing is its widest, which would leave an offset.
  std::array<Biquad, 2> offsetCuts_ = {Biquad::highPass(24), Biquad::highPass(24)};
};

}  // namespace recre::audio
