// Two-pole filters: one that can be swept while it plays, and a fixed, precise one.
#pragma once

#include <array>
#include <span>
#include <string_view>

namespace recre::audio {

enum class FilterKind { LowPass, HighPass, BandPass };
inline constexpr std::array<std::string_view, 3> filterKindNames = {"lowpass", "highpass", "bandpass"};

// The resonance that gives the flattest pass band.
inline constexpr double flatResonance = 0.7071;

// A state-variable filter, which stays stable however fast it moves. A band-pass peaks at a gain of 1.
class SweptFilter {
 public:
  SweptFilter(FilterKind kind, double resonance, double hertz);

  // Filters `block` in place while the cutoff slides to `hertz`.
  void run(std::span<float> block, double hertz);

 private:
  [[nodiscard]] std::array<float, 3> tuningAt(double hertz) const;

  float damping_;
  float inputShare_ = 0;
  float bandShare_ = 0;
  float lowShare_ = 0;
  std::array<float, 3> tuning_;
  float bandState_ = 0;
  float lowState_ = 0;
};

class Biquad {
 public:
  // The denominator's leading 1 is left out.
  Biquad(std::array<double, 3> numerator, std::array<double, 2> denominator)
      : numerator_(numerator), denominator_(denominator) {}

  static Biquad lowPass(double hertz, double resonance = flatResonance);
  static Biquad highPass(double hertz, double resonance = flatResonance);

  double operator()(double input) {
    // Keeps a long silence from sinking into denormal numbers, which are a hundred times slower.
    constexpr double floor = 1e-25;
    const double output = numerator_[0] * input + first_ + floor;
    first_ = numerator_[1] * input - denominator_[0] * output + second_;
    second_ = numerator_[2] * input - denominator_[1] * output;
    return output;
  }

 private:
  std::array<double, 3> numerator_;
  std::array<double, 2> denominator_;
  double first_ = 0;
  double second_ = 0;
};

// An eight-pole Butterworth filter.
class SteepFilter {
 public:
  // `stage` is `Biquad::lowPass` or `Biquad::highPass`.
  SteepFilter(Biquad (*stage)(double, double), double hertz)
      : stages_{stage(hertz, 0.5098), stage(hertz, 0.6013), stage(hertz, 0.9), stage(hertz, 2.5629)} {}

  double operator()(double sample) {
    for (Biquad& stage : stages_) sample = stage(sample);
    return sample;
  }

 private:
  std::array<Biquad, 4> stages_;
};

}  // namespace recre::audio
