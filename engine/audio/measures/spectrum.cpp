#include "engine/audio/measures/spectrum.hpp"

#include <array>
#include <complex>
#include <numeric>

#include <kissfft/kissfft.hh>

namespace recre::audio {
namespace {

class Analyser {
 public:
  explicit Analyser(size_t windowFrames)
      : transform_(windowFrames, false), window_(windowFrames), input_(windowFrames), output_(windowFrames) {
    // Blackman-Harris: a loud note leaks less than −90 dB, and cannot hide a faint alias.
    for (size_t frame = 0; frame < windowFrames; ++frame) {
      const double angle = 2 * pi * static_cast<double>(frame) / static_cast<double>(windowFrames);
      window_[frame] = static_cast<float>(0.35875 - 0.48829 * std::cos(angle) +
                                          0.14128 * std::cos(2 * angle) - 0.01168 * std::cos(3 * angle));
    }
    const float sum = std::accumulate(window_.begin(), window_.end(), 0.0F);
    for (float& weight : window_) weight /= sum;
  }

  Spectrum around(const Stereo& sound, size_t centre) {
    const size_t size = window_.size();
    // The channels go through one transform, as its real and imaginary parts.
    for (size_t place = 0; place < size; ++place) {
      const size_t frame = centre + place - size / 2;
      const bool isInside = centre + place >= size / 2 && frame < sound.frames();
      input_[place] = isInside ? window_[place] * std::complex(sound.left[frame], sound.right[frame]) : 0;
    }
    transform_.transform(input_.data(), output_.data());
    Spectrum spectrum{std::vector<double>(size / 2), sampleRate / static_cast<double>(size)};
    for (size_t bin = 0; bin < size / 2; ++bin)
      spectrum.power[bin] = std::norm(output_[bin]) + std::norm(output_[(size - bin) % size]);
    return spectrum;
  }

 private:
  kissfft<float> transform_;
  std::vector<float> window_;
  std::vector<std::complex<float>> input_;
  std::vector<std::complex<float>> output_;
};

// The strongest bin between two frequencies; where there is none, a blend of the two nearest.
double peakBetween(const Spectrum& spectrum, double lowHertz, double highHertz) {
  const size_t last = spectrum.power.size() - 1;
  const double middle =
      std::min((lowHertz + highHertz) / 2 / spectrum.hertzPerBin, static_cast<double>(last));
  const auto below = static_cast<size_t>(middle);
  const double share = middle - static_cast<double>(below);
  double peak = spectrum.power[below] * (1 - share) + spectrum.power[std::min(below + 1, last)] * share;
  const size_t end = std::min(static_cast<size_t>(highHertz / spectrum.hertzPerBin), last);
  for (auto bin = static_cast<size_t>(lowHertz / spectrum.hertzPerBin) + 1; bin <= end; ++bin)
    peak = std::max(peak, spectrum.power[bin]);
  return peak;
}

Color heatOf(double power) {
  constexpr std::array ramp = {rgb(0x05040f), rgb(0x2a1258), rgb(0x7c1f6e),
                               rgb(0xcf4446), rgb(0xfa9a1c), rgb(0xfcfbb4)};
  const double place = std::clamp((decibelsOf(std::sqrt(power)) + 100) / 90, 0.0, 0.9999) * (ramp.size() - 1);
  const auto below = static_cast<size_t>(place);
  return mix(ramp[below], ramp[below + 1], place - static_cast<double>(below));
}

}  // namespace

double Spectrum::powerBetween(double lowHertz, double highHertz) const {
  double sum = 0;
  for (size_t bin = 0; bin < power.size(); ++bin) {
    const double hertz = static_cast<double>(bin) * hertzPerBin;
    if (hertz >= lowHertz && hertz < highHertz) sum += power[bin];
  }
  return sum;
}

Spectrum spectrumOf(const Stereo& sound, size_t windowFrames) {
  Analyser analyser(windowFrames);
  const size_t hop = windowFrames / 4;
  const size_t windows = sound.frames() / hop + 1;
  Spectrum mean = analyser.around(sound, 0);
  for (size_t window = 1; window < windows; ++window) {
    const Spectrum next = analyser.around(sound, window * hop);
    for (size_t bin = 0; bin < mean.power.size(); ++bin) mean.power[bin] += next.power[bin];
  }
  for (double& power : mean.power) power /= static_cast<double>(windows);
  return mean;
}

double harshnessOf(const Spectrum& spectrum) {
  const double total = spectrum.powerBetween(0, sampleRate);
  return total > 0 ? spectrum.powerBetween(2000, 5000) / total : 0;
}

double brightnessOf(const Spectrum& spectrum) {
  const double total = spectrum.powerBetween(0, sampleRate);
  double moment = 0;
  for (size_t bin = 0; bin < spectrum.power.size(); ++bin)
    moment += static_cast<double>(bin) * spectrum.hertzPerBin * spectrum.power[bin];
  return total > 0 ? moment / total : 0;
}

int strongestPitch(const Stereo& sound) {
  constexpr int lowestPitch = 36;
  constexpr std::array harmonicWeights = {1.0, 0.5, 0.35, 0.25};
  const Spectrum spectrum = Analyser(8192).around(sound, sound.frames() / 2);
  std::array<double, 73> strengths{};
  for (size_t index = 0; index < strengths.size(); ++index) {
    const double hertz = hertzOf(lowestPitch + static_cast<double>(index));
    double harmonic = hertz;
    for (const double weight : harmonicWeights) {
      strengths[index] += weight * std::sqrt(peakBetween(spectrum, harmonic * 0.995, harmonic * 1.005));
      harmonic += hertz;
    }
  }
  return lowestPitch +
         static_cast<int>(std::max_element(strengths.begin(), strengths.end()) - strengths.begin());
}

Image spectrogramOf(const Stereo& sound, int width, int height) {
  constexpr double lowestHertz = spectrogramLowestHertz;
  const double octaves = std::log2(sampleRate / 2.0 / lowestHertz);
  const auto hertzAt = [&](int row) { return lowestHertz * std::exp2(octaves * (height - row) / height); };
  Analyser analyser(sound.frames() > framesIn(4) ? 4096 : 1024);
  Image image(width, height);
  for (int column = 0; column < width; ++column) {
    const auto centre = static_cast<size_t>(static_cast<double>(sound.frames()) * column / width);
    const Spectrum spectrum = analyser.around(sound, centre);
    for (int row = 0; row < height; ++row)
      image.set(column, row, heatOf(peakBetween(spectrum, hertzAt(row + 1), hertzAt(row))));
  }
  for (int pitch = 24; hertzOf(pitch) < hertzAt(0); pitch += 12) {
    const auto row = static_cast<int>(height * (1 - std::log2(hertzOf(pitch) / lowestHertz) / octaves));
    for (int column = 0; column < 6; ++column) image.set(column, row, rgb(0xffffff));
  }
  return image;
}

}  // namespace recre::audio
