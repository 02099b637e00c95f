#include "engine/audio/sequencer.hpp"

#include "engine/audio/arranger.hpp"

namespace recre::audio {

size_t startOfBar(const Score& score, size_t bar) {
  return framesIn(static_cast<double>(bar) * score.eighthsPerBar() * score.secondsPerEighth());
}

Stereo Sequencer::playBar(const Piece& piece, std::span<const double> levels) {
  if (levels_.empty() || piece.score.id != scoreId_) {
    scoreId_ = piece.score.id;
    bar_ = 0;
    levels_.assign(levels.begin(), levels.end());
  }
  mixer_.moveTo(piece.room);
  const size_t frames = startOfBar(piece.score, bar_ + 1) - startOfBar(piece.score, bar_);
  for (size_t index = 0; index < piece.parts.size(); ++index) {
    const Part& part = piece.parts[index];
    const double before = levels_[part.layer];
    for (const TimedNote& timed : notesOf(piece, index, bar_)) {
      // Half of a change comes with the first beat, and the rest by the third.
      const double share = std::min(0.5 + timed.startSeconds / secondsOf(frames), 1.0);
      const double level = before * (1 - share) + levels[part.layer] * share;
      if (level == 0) continue;
      mixer_.play(part.instrument, timed.note, framesIn(timed.startSeconds),
                  {part.gain * level, part.pan, part.send});
    }
  }
  ++bar_;
  levels_.assign(levels.begin(), levels.end());
  return mixer_.take(frames);
}

Stereo renderBars(const Piece& piece, std::span<const double> levels, size_t bars) {
  Sequencer sequencer;
  Stereo sound;
  for (size_t bar = 0; bar < bars; ++bar) sound.add(sequencer.playBar(piece, levels), sound.frames());
  sound.add(sequencer.ringOut(), sound.frames());
  return sound;
}

Stereo renderLoop(const Piece& piece, std::span<const double> levels, size_t bars) {
  Stereo sound = renderBars(piece, levels, bars);
  const size_t frames = startOfBar(piece.score, bars);
  Stereo loop(frames);
  while (sound.frames() > 0) loop.add(sound.takeFront(frames));
  return loop;
}

}  // namespace recre::audio
