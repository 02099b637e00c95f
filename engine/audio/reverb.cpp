#include "engine/audio/reverb.hpp"

namespace recre::audio {
namespace {

// In frames, for a size of 1. No two are in a simple ratio, or their echoes would pile up and ring.
constexpr std::array<double, 8> lineLengths = {1559, 1907, 2311, 2707, 3209, 3659, 4229, 4831};
constexpr std::array<double, 4> diffuserLengths = {229, 173, 613, 449};

// Gives each line a share of all the others, and keeps the energy but for a factor of 8.
void hadamard(std::array<float, 8>& lines) {
  const auto cross = [&lines](size_t first, size_t second) {
    const float sum = lines[first] + lines[second];
    lines[second] = lines[first] - lines[second];
    lines[first] = sum;
  };
  for (size_t pair = 0; pair < 4; ++pair) cross(2 * pair, 2 * pair + 1);
  for (size_t pair = 0; pair < 4; ++pair) cross(pair + (pair & 2U), pair + (pair & 2U) + 2);
  for (size_t pair = 0; pair < 4; ++pair) cross(pair, pair + 4);
}

}  // namespace

Reverb::Reverb(const Room& room)
    : brightness_(static_cast<float>(1 - std::exp(-2 * pi * room.dampingHertz / sampleRate))) {
  const auto scaled = [&room](double frames) { return static_cast<size_t>(frames * room.size) | 1U; };
  for (size_t index = 0; index < diffusers_.size(); ++index)
    diffusers_[index] = Delay(scaled(diffuserLengths[index]));
  double energyKept = 0;
  for (size_t line = 0; line < lineCount; ++line) {
    const size_t frames = scaled(lineLengths[line]);
    const double kept = std::pow(0.001, secondsOf(frames) / room.decaySeconds);
    lines_[line] = Delay(frames);
    feedback_[line] = static_cast<float>(kept / std::sqrt(lineCount));
    energyKept += kept * kept / lineCount;
  }
  outputGain_ = static_cast<float>(std::sqrt((1 - energyKept) / lineCount));
}

// All-pass filters smear each attack, so that the first echoes are not heard one by one.
float Reverb::diffuse(float sample) {
  constexpr float smear = 0.65F;
  for (Delay& diffuser : diffusers_) {
    const float stored = sample + smear * diffuser.oldest();
    sample = diffuser.oldest() - smear * stored;
    diffuser.push(stored);
  }
  return sample;
}

void Reverb::run(std::span<const float> sent, Stereo& out) {
  constexpr float denormalGuard = 1e-18F;
  for (size_t frame = 0; frame < sent.size(); ++frame) {
    const float input = diffuse(static_cast<float>(rumbleCut_(sent[frame])) + denormalGuard);
    std::array<float, lineCount> fed{};
    for (size_t line = 0; line < lineCount; ++line) {
      damped_[line] += brightness_ * (lines_[line].oldest() - damped_[line]);
      fed[line] = damped_[line] * feedback_[line];
    }
    out.left[frame] += outputGain_ * (damped_[0] - damped_[3] + damped_[5] - damped_[6]);
    out.right[frame] += outputGain_ * (damped_[1] - damped_[2] + damped_[4] - damped_[7]);
    hadamard(fed);
    for (size_t line = 0; line < lineCount; ++line) lines_[line].push(fed[line] + input);
  }
}

}  // namespace recre::audio
