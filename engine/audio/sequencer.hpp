// Plays music one bar at a time, so whatever changes does so on a bar line. Each bar line falls on
// the frame nearest to its exact time, however long the music has run.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "engine/audio/mixer.hpp"
#include "engine/audio/score.hpp"

namespace recre::audio {

// A plain value: copy it to play the same bar in two ways.
class Sequencer {
 public:
  // `levels` holds a gain for each layer, reached during the bar. Another score starts from its first
  // bar; another orchestra carries on from the same place. Earlier notes ring on in both cases.
  Stereo playBar(const Piece& piece, std::span<const double> levels);

  // What still rings after the last bar.
  Stereo ringOut() { return mixer_.ringOut(); }

 private:
  Mixer mixer_;
  std::string scoreId_;
  size_t bar_ = 0;
  std::vector<double> levels_;
};

// The frame on which a bar starts, from the score's first.
size_t startOfBar(const Score& score, size_t bar);

// Bars from the start, then all that rings after them.
Stereo renderBars(const Piece& piece, std::span<const double> levels, size_t bars);

// Bars that can be played in a loop: what rings after the last is heard under the first.
Stereo renderLoop(const Piece& piece, std::span<const double> levels, size_t bars);

}  // namespace recre::audio
