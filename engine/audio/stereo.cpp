#include "engine/audio/stereo.hpp"

namespace recre::audio {

void Stereo::resize(size_t frames) {
  left.resize(frames);
  right.resize(frames);
}

void Stereo::add(const Stereo& other, size_t at) {
  growTo(at + other.frames());
  for (size_t frame = 0; frame < other.frames(); ++frame) {
    left[at + frame] += other.left[frame];
    right[at + frame] += other.right[frame];
  }
}

Stereo Stereo::slice(size_t from, size_t count) const {
  Stereo part(count);
  if (from >= frames()) return part;
  const size_t held = std::min(count, frames() - from);
  std::copy_n(&left[from], held, part.left.begin());
  std::copy_n(&right[from], held, part.right.begin());
  return part;
}

Stereo Stereo::takeFront(size_t count) {
  Stereo front = slice(0, count);
  const auto held = static_cast<ptrdiff_t>(std::min(count, frames()));
  left.erase(left.begin(), left.begin() + held);
  right.erase(right.begin(), right.begin() + held);
  return front;
}

void Stereo::fadeOut(size_t from, size_t to) {
  for (size_t frame = from; frame < frames(); ++frame) {
    const float gain = frame < to ? static_cast<float>(to - frame - 1) / static_cast<float>(to - from) : 0;
    left[frame] *= gain;
    right[frame] *= gain;
  }
}

}  // namespace recre::audio
