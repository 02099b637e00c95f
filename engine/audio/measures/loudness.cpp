#include "engine/audio/measures/loudness.hpp"

#include <numeric>

#include "engine/audio/filter.hpp"

namespace recre::audio {
namespace {

constexpr size_t sliceFrames = sampleRate / 100;
constexpr size_t slicesPerMoment = 40;
constexpr size_t slicesBetweenGates = 10;

double lufsOf(double power) { return -0.691 + 10 * std::log10(std::max(power, 1e-20)); }

// The K-weighted power of each 400 ms, every 10 ms. The coefficients are the standard's, for 48 kHz.
std::vector<double> momentaryPower(const Stereo& sound) {
  static_assert(sampleRate == 48000);
  std::vector<double> slices(std::max(sound.frames() / sliceFrames, slicesPerMoment));
  const size_t frames = std::min(sound.frames(), slices.size() * sliceFrames);
  for (const auto* channel : {&sound.left, &sound.right}) {
    Biquad head({1.53512485958697, -2.69169618940638, 1.19839281085285},
                {-1.69065929318241, 0.73248077421585});
    Biquad lowCut({1, -2, 1}, {-1.99004745483398, 0.99007225036621});
    for (size_t frame = 0; frame < frames; ++frame) {
      const double weighted = lowCut(head((*channel)[frame]));
      slices[frame / sliceFrames] += weighted * weighted;
    }
  }
  std::vector<double> moments(slices.size() - slicesPerMoment + 1);
  for (size_t first = 0; first < moments.size(); ++first) {
    const double* start = &slices[first];
    moments[first] = std::accumulate(start, start + slicesPerMoment, 0.0) / (slicesPerMoment * sliceFrames);
  }
  return moments;
}

double loudnessAbove(const std::vector<double>& moments, double gateLufs) {
  double sum = 0;
  int count = 0;
  for (size_t index = 0; index < moments.size(); index += slicesBetweenGates) {
    if (lufsOf(moments[index]) <= gateLufs) continue;
    sum += moments[index];
    ++count;
  }
  return count > 0 ? lufsOf(sum / count) : silentLufs;
}

double topOfSpectrumPeak(const std::vector<float>& samples, Ends ends) {
  constexpr size_t margin = 2048;
  SteepFilter filter(Biquad::highPass, 22000);
  const size_t size = samples.size();
  const bool isLoop = ends == Ends::Looped;
  double peak = 0;
  for (size_t frame = 0; frame < size + 2 * margin; ++frame) {
    const double after = isLoop && size > 0 && frame >= size ? samples[frame % size] : 0;
    const double heard = std::abs(filter(frame < size ? samples[frame] : after));
    // A loop's start is judged the second time round.
    if (!isLoop || frame >= margin) peak = std::max(peak, heard);
  }
  return peak;
}

}  // namespace

std::vector<double> momentaryLoudness(const Stereo& sound) {
  std::vector<double> moments = momentaryPower(sound);
  std::transform(moments.begin(), moments.end(), moments.begin(), lufsOf);
  return moments;
}

double integratedLoudness(const Stereo& sound) {
  const std::vector<double> moments = momentaryPower(sound);
  return loudnessAbove(moments, std::max(loudnessAbove(moments, silentLufs) - 10, silentLufs));
}

double loudestMoment(const Stereo& sound) {
  const std::vector<double> moments = momentaryPower(sound);
  return lufsOf(*std::max_element(moments.begin(), moments.end()));
}

double coveredShare(const Stereo& under, const Stereo& over, double margin) {
  const std::vector<double> below = momentaryLoudness(under);
  const std::vector<double> above = momentaryLoudness(over);
  const size_t moments = std::min(below.size(), above.size());
  double covered = 0;
  for (size_t index = 0; index < moments; ++index) {
    if (isCovered(below[index], above[index], margin)) ++covered;
  }
  return covered / static_cast<double>(moments);
}

double peakLevel(const Stereo& sound) {
  float peak = 0;
  for (const auto* channel : {&sound.left, &sound.right}) {
    for (const float sample : *channel) peak = std::max(peak, std::abs(sample));
  }
  return decibelsOf(peak);
}

double offsetLevel(const Stereo& sound) {
  const double left = std::accumulate(sound.left.begin(), sound.left.end(), 0.0);
  const double right = std::accumulate(sound.right.begin(), sound.right.end(), 0.0);
  const auto frames = static_cast<double>(std::max<size_t>(sound.frames(), 1));
  return decibelsOf(std::max(std::abs(left), std::abs(right)) / frames);
}

double clickLevel(const Stereo& sound, Ends ends) {
  static const double fullScaleJump = topOfSpectrumPeak(std::vector<float>(1024, 1), Ends::InSilence);
  const double peak = std::max(topOfSpectrumPeak(sound.left, ends), topOfSpectrumPeak(sound.right, ends));
  return decibelsOf(peak / fullScaleJump);
}

}  // namespace recre::audio
