#include "engine/audio/filter.hpp"

#include "engine/audio/stereo.hpp"

namespace recre::audio {
namespace {

double warped(double hertz) { return std::tan(pi * hertz / sampleRate); }

Biquad twoPoles(double warp, double resonance, double gain, double middleSign) {
  const double scale = 1 / (1 + warp / resonance + warp * warp);
  return {{gain * scale, 2 * middleSign * gain * scale, gain * scale},
          {2 * (warp * warp - 1) * scale, (1 - warp / resonance + warp * warp) * scale}};
}

}  // namespace

SweptFilter::SweptFilter(FilterKind kind, double resonance, double hertz)
    : damping_(static_cast<float>(1 / resonance)), tuning_(tuningAt(hertz)) {
  switch (kind) {
    case FilterKind::LowPass: lowShare_ = 1; break;
    case FilterKind::BandPass: bandShare_ = damping_; break;
    case FilterKind::HighPass:
      inputShare_ = 1;
      bandShare_ = -damping_;
      lowShare_ = -1;
      break;
  }
}

std::array<float, 3> SweptFilter::tuningAt(double hertz) const {
  const auto warp = static_cast<float>(warped(std::clamp(hertz, 20.0, 18000.0)));
  const float scale = 2 / (1 + warp * (warp + damping_));
  return {scale - 1, warp * scale, warp * warp * scale};
}

void SweptFilter::run(std::span<float> block, double hertz) {
  const std::array<float, 3> target = tuningAt(hertz);
  const float perFrame = 1 / static_cast<float>(block.size());
  auto [keep, feed, feedTwice] = tuning_;
  const std::array<float, 3> slope = {(target[0] - keep) * perFrame, (target[1] - feed) * perFrame,
                                      (target[2] - feedTwice) * perFrame};
  float bandState = bandState_;
  float lowState = lowState_;
  for (float& sample : block) {
    keep += slope[0];
    feed += slope[1];
    feedTwice += slope[2];
    const float error = sample - lowState;
    // Each sample waits for the one before, so the new states are kept to three operations deep.
    const float nextBand = keep * bandState + feed * error;
    const float nextLow = (lowState + feed * bandState) + feedTwice * error;
    sample =
        inputShare_ * sample + (bandShare_ * (bandState + nextBand) + lowShare_ * (lowState + nextLow)) / 2;
    bandState = nextBand;
    lowState = nextLow;
  }
  bandState_ = bandState;
  lowState_ = lowState;
  tuning_ = target;
}

Biquad Biquad::lowPass(double hertz, double resonance) {
  const double warp = warped(hertz);
  return twoPoles(warp, resonance, warp * warp, 1);
}

Biquad Biquad::highPass(double hertz, double resonance) { return twoPoles(warped(hertz), resonance, 1, -1); }

}  // namespace recre::audio
