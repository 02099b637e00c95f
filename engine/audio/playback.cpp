#include "engine/audio/playback.hpp"

#include <array>

namespace recre::audio {
namespace {

class Panner {
 public:
  explicit Panner(const Playback& playback) {
    const double angle = std::abs(playback.pan) * pi / 2;
    const auto whole = static_cast<float>(playback.gain);
    const auto kept = static_cast<float>(playback.gain * std::cos(angle));
    const auto poured = static_cast<float>(playback.gain * std::sin(angle));
    toLeft_ = playback.pan < 0 ? std::array{whole, poured} : std::array{kept, 0.0F};
    toRight_ = playback.pan < 0 ? std::array{0.0F, kept} : std::array{poured, whole};
  }

  // Past its last frame, `clip` starts again.
  void add(Stereo& out, size_t frame, const Stereo& clip, double position) const {
    const auto before = static_cast<size_t>(position);
    const size_t after = before + 1 < clip.frames() ? before + 1 : 0;
    const auto between = static_cast<float>(position - static_cast<double>(before));
    const float left = clip.left[before] + (clip.left[after] - clip.left[before]) * between;
    const float right = clip.right[before] + (clip.right[after] - clip.right[before]) * between;
    out.left[frame] += toLeft_[0] * left + toLeft_[1] * right;
    out.right[frame] += toRight_[0] * left + toRight_[1] * right;
  }

 private:
  std::array<float, 2> toLeft_{};
  std::array<float, 2> toRight_{};
};

}  // namespace

double panCorrection(double pan) { return 1 / std::sqrt(1 + std::sin(std::abs(pan) * pi / 2)); }

void addClip(Stereo& out, const Stereo& clip, size_t at, Playback playback) {
  const auto frames = static_cast<size_t>(static_cast<double>(clip.frames()) / playback.rate);
  const Panner panner(playback);
  out.growTo(at + frames);
  for (size_t frame = 0; frame < frames; ++frame)
    panner.add(out, at + frame, clip, static_cast<double>(frame) * playback.rate);
}

void LoopPlayer::addTo(Stereo& out, size_t from, size_t to, Playback target) {
  constexpr size_t framesPerSlide = 16;
  const double share = 1 - std::exp(-secondsOf(framesPerSlide) / slideSeconds);
  const auto length = static_cast<double>(loop_.frames());
  for (size_t start = from; start < to; start += framesPerSlide) {
    now_.gain += (target.gain - now_.gain) * share;
    now_.pan += (target.pan - now_.pan) * share;
    now_.rate += (target.rate - now_.rate) * share;
    if (target.gain == 0 && now_.gain < 1e-5) return;
    const Panner panner(now_);
    for (size_t frame = start; frame < std::min(start + framesPerSlide, to); ++frame) {
      panner.add(out, frame, loop_, position_);
      position_ += now_.rate;
      if (position_ >= length) position_ -= length;
    }
  }
}

}  // namespace recre::audio
