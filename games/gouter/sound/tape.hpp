// What a page would play, summed with no limiter: for WAV files and for measures.
#pragma once

#include <map>

#include "engine/audio/sequencer.hpp"
#include "games/gouter/sound/listener.hpp"
#include "games/gouter/sound/music.hpp"

namespace recre::gouter::sound {

class Tape {
 public:
  // Both must outlive it.
  Tape(const EffectBook& book, const Music& music) : book_(&book), music_(&music) {}

  // Adds whole bars, until the music lasts past `seconds`.
  void playMusic(Haste haste, double seconds);
  void play(const Cue& cue, double seconds);

  [[nodiscard]] const audio::Stereo& music() const { return bars_; }
  [[nodiscard]] const audio::Stereo& effects() const { return effects_; }
  // Both together, until all has rung out.
  [[nodiscard]] audio::Stereo mix() const;

 private:
  const EffectBook* book_;
  const Music* music_;
  std::map<size_t, audio::Stereo> clips_;
  audio::Sequencer sequencer_;
  audio::Stereo bars_;
  audio::Stereo effects_;
};

}  // namespace recre::gouter::sound
