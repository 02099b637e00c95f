#include "engine/audio/mixer.hpp"

namespace recre::audio {
namespace {

constexpr double chorusSpread = 0.7;
constexpr double settleSeconds = 0.12;
constexpr float quietestKept = 0.0003F;  // −70 dB

void trimSilence(Stereo& sound) {
  size_t end = sound.frames();
  while (end > 0 && std::abs(sound.left[end - 1]) + std::abs(sound.right[end - 1]) < 2 * quietestKept) --end;
  const size_t fadeFrames = framesIn(0.02);
  sound.resize(std::min(end + fadeFrames, sound.frames()));
  sound.fadeOut(sound.frames() - std::min(fadeFrames, sound.frames()), sound.frames());
  sound.left.shrink_to_fit();
  sound.right.shrink_to_fit();
}

}  // namespace

void Mixer::moveTo(const Room& room) {
  if (room == room_) return;
  emptyRoom();
  room_ = room;
  reverb_.reset();
  if (room.decaySeconds > 0) reverb_.emplace(room);
}

void Mixer::play(const Instrument& instrument, const Note& note, size_t at, Placement placement) {
  if (instrument.chorusCents == 0) return add(renderNote(instrument, note), at, placement);
  for (const int side : {-1, 1}) {
    Note player = note;
    player.hertz *= std::exp2(side * instrument.chorusCents / 1200);
    player.seed += side;
    const double pan = std::clamp(placement.pan + side * chorusSpread, -1.0, 1.0);
    add(renderNote(instrument, player), at, {placement.gain / std::sqrt(2), pan, placement.send});
  }
}

void Mixer::add(const std::vector<float>& samples, size_t at, Placement placement) {
  const double angle = (placement.pan + 1) * pi / 4;
  const auto sumInto = [&](std::vector<float>& track, double share) {
    const auto gain = static_cast<float>(placement.gain * share);
    track.resize(std::max(track.size(), at + samples.size()));
    float* place = track.data() + at;
    for (const float sample : samples) *place++ += gain * sample;
  };
  sumInto(waiting_.left, std::cos(angle));
  sumInto(waiting_.right, std::sin(angle));
  if (reverb_ && placement.send > 0) sumInto(sent_, placement.send);
}

void Mixer::emptyRoom() {
  if (!reverb_) return;
  sent_.resize(sent_.size() + framesIn(room_.decaySeconds));
  Stereo echo(sent_.size());
  reverb_->run(sent_, echo);
  echo.fadeOut(echo.frames() - framesIn(room_.decaySeconds / 4), echo.frames());
  waiting_.add(echo);
  sent_.clear();
}

Stereo Mixer::take(size_t frames) {
  Stereo sound = waiting_.takeFront(frames);
  if (reverb_) {
    sent_.resize(std::max(sent_.size(), frames));
    reverb_->run({sent_.data(), frames}, sound);
    sent_.erase(sent_.begin(), sent_.begin() + static_cast<ptrdiff_t>(frames));
  }
  for (size_t frame = 0; frame < frames; ++frame) {
    sound.left[frame] = static_cast<float>(offsetCuts_[0](sound.left[frame]));
    sound.right[frame] = static_cast<float>(offsetCuts_[1](sound.right[frame]));
  }
  return sound;
}

Stereo Mixer::ringOut() {
  moveTo({});
  Stereo sound = take(waiting_.frames() + framesIn(settleSeconds));
  trimSilence(sound);
  return sound;
}

}  // namespace recre::audio
