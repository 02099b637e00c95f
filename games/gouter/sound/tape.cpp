#include "games/gouter/sound/tape.hpp"

namespace recre::gouter::sound {

void Tape::playMusic(Haste haste, double seconds) {
  while (bars_.frames() <= audio::framesIn(seconds)) {
    const Performance performance = performanceOf(*music_, haste);
    bars_.add(sequencer_.playBar(performance.piece, performance.levels), bars_.frames());
  }
}

void Tape::play(const Cue& cue, double seconds) {
  const auto [place, isNew] = clips_.try_emplace(cue.clip);
  if (isNew) place->second = renderClip(*book_, cue.clip);
  audio::addClip(effects_, place->second, audio::framesIn(seconds), cue.playback);
}

audio::Stereo Tape::mix() const {
  audio::Stereo sum = bars_;
  sum.add(audio::Sequencer(sequencer_).ringOut(), sum.frames());
  sum.add(effects_);
  return sum;
}

}  // namespace recre::gouter::sound
