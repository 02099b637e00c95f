#include "engine/audio/voice.hpp"

#include <span>

#include "engine/audio/stereo.hpp"
#include "engine/audio/wave_tables.hpp"
#include "engine/core/random.hpp"

namespace recre::audio {
namespace {

// Envelopes, pitch and cutoffs are worked out once a block, and levels slide in between.
constexpr size_t blockFrames = 32;
constexpr double blockSeconds = static_cast<double>(blockFrames) / sampleRate;
constexpr double inaudible = 0.001;
constexpr double middleCHertz = 261.63;
constexpr double phasesPerTurn = 4294967296.0;

// From 1, down by 60 dB every `decaySeconds`.
double fall(double seconds, double decaySeconds) {
  return std::exp(std::log(inaudible) * std::max(seconds, 0.0) / decaySeconds);
}

// From 0 to 1, with no corner at either end.
double rise(double seconds, double riseSeconds) {
  if (seconds >= riseSeconds) return 1;
  const double share = std::max(seconds, 0.0) / riseSeconds;
  return share * share * (3 - 2 * share);
}

// What moves during a note, as functions of the time since it began.
struct Contours {
  const Instrument& instrument;
  const Note& note;
  Vibrato vibrato = note.vibrato.value_or(instrument.vibrato);
  double octavesAboveMiddleC = std::log2(note.hertz / middleCHertz);
  double glideOctaves = std::log2(note.glide);

  [[nodiscard]] double releaseSeconds() const {
    return std::max(instrument.envelope.releaseSeconds, 4 * shortestEdgeSeconds);
  }
  [[nodiscard]] double length() const { return note.seconds + (note.swellSeconds ? 0 : releaseSeconds()); }
  [[nodiscard]] double progress(double seconds) const { return std::min(seconds / note.seconds, 1.0); }

  [[nodiscard]] double level(double seconds) const {
    if (note.swellSeconds) {
      const double swell = std::min(std::max(*note.swellSeconds, shortestEdgeSeconds), 0.9 * note.seconds);
      const double left = std::clamp((note.seconds - seconds) / (note.seconds - swell), 0.0, 1.0);
      return rise(seconds, swell) * left * left;
    }
    const Envelope& envelope = instrument.envelope;
    const double attack = std::max(envelope.attackSeconds, shortestEdgeSeconds);
    double held = rise(seconds, attack);
    if (envelope.sustain < 1)
      held *= envelope.sustain + (1 - envelope.sustain) * fall(seconds - attack, envelope.decaySeconds);
    if (seconds <= note.seconds) return held;
    return held * std::max(fall(seconds - note.seconds, releaseSeconds()) - inaudible, 0.0);
  }

  [[nodiscard]] double hertz(double seconds) const {
    double semitones = 12 * glideOctaves * progress(seconds);
    if (instrument.scoop.semitones != 0)
      semitones += instrument.scoop.semitones * fall(seconds, instrument.scoop.seconds);
    if (vibrato.semitones > 0) {
      const double depth = vibrato.semitones * rise(seconds - vibrato.delaySeconds, vibrato.delaySeconds);
      semitones += depth * std::sin(2 * pi * vibrato.hertz * seconds);
    }
    if (!note.arpeggio.empty())
      semitones += note.arpeggio[static_cast<size_t>(seconds / note.arpeggioSeconds) % note.arpeggio.size()];
    return semitones == 0 ? note.hertz : note.hertz * std::exp2(semitones / 12);
  }

  // One table serves the whole note, since changing table would click.
  [[nodiscard]] double topHertz() const {
    const auto topStep = std::max_element(note.arpeggio.begin(), note.arpeggio.end());
    const double semitones = std::max(instrument.scoop.semitones, 0.0) + vibrato.semitones +
                             (topStep != note.arpeggio.end() ? *topStep : 0);
    return note.hertz * std::max(note.glide, 1.0) * std::exp2(semitones / 12);
  }

  [[nodiscard]] double cutoff(const ToneFilter& filter, double seconds) const {
    const double opening =
        rise(seconds, filter.openSeconds) * fall(seconds - filter.openSeconds, filter.closeSeconds);
    const double force = filter.kind == FilterKind::LowPass ? 1.5 * (note.velocity - plainVelocity) : 0;
    return filter.hertz *
           std::exp2(filter.tracking * octavesAboveMiddleC + filter.openOctaves * opening + force);
  }

  [[nodiscard]] double cutoff(const Sweep& sweep, double seconds) const {
    return sweep.fromHertz * std::pow(sweep.toHertz / sweep.fromHertz, progress(seconds));
  }
};

class RunningOscillator {
 public:
  RunningOscillator(const Oscillator& oscillator, const Contours& contours, uint32_t phase)
      : oscillator_(&oscillator),
        table_(waveTable(oscillator.wave, contours.topHertz() * oscillator.ratio).data()),
        phase_(phase),
        gain_(static_cast<float>(oscillator.gain)) {
    const double haste = std::exp2(contours.instrument.decayTracking * contours.octavesAboveMiddleC);
    if (oscillator.decaySeconds > 0)
      keptPerBlock_ = static_cast<float>(fall(blockSeconds * haste, oscillator.decaySeconds));
  }

  [[nodiscard]] bool isSpent() const { return gain_ == 0; }

  void addTo(std::span<float> block, double noteHertz) {
    const double turnsPerFrame = std::min(noteHertz * oscillator_->ratio / sampleRate, 0.5);
    const auto stride = static_cast<uint32_t>(turnsPerFrame * phasesPerTurn);
    const float* table = table_;
    if (isNoise(oscillator_->wave)) {
      constexpr unsigned spareBits = 32 - noiseBits;
      add(block, 1U << spareBits, [table](uint32_t phase) { return table[phase >> spareBits]; });
    } else if (oscillator_->wave == Wave::Pulse) {
      const auto width = static_cast<uint32_t>(oscillator_->pulseWidth * phasesPerTurn);
      add(block, stride,
          [=](uint32_t phase) { return (read(table, phase) - read(table, phase + width)) / 2; });
    } else {
      add(block, stride, [table](uint32_t phase) { return read(table, phase); });
    }
  }

 private:
  static float read(const float* cycle, uint32_t phase) {
    constexpr unsigned spareBits = 32 - cycleBits;
    constexpr uint32_t onePlace = 1U << spareBits;
    const float* place = cycle + (phase >> spareBits);
    const float between = static_cast<float>(static_cast<int32_t>(phase % onePlace)) * (1.0F / onePlace);
    return place[0] + (place[1] - place[0]) * between;
  }

  template <typename Read>
  void add(std::span<float> block, uint32_t stride, Read sampleAt) {
    const float next = gain_ > inaudible ? gain_ * keptPerBlock_ : 0;
    const float slope = (next - gain_) / blockFrames;
    float gain = gain_;
    uint32_t phase = phase_;
    for (float& sample : block) {
      sample += gain * sampleAt(phase);
      gain += slope;
      phase += stride;
    }
    gain_ = next;
    phase_ = phase;
  }

  const Oscillator* oscillator_;
  const float* table_;
  uint32_t phase_;
  float gain_;
  float keptPerBlock_ = 1;
};

// Sines start together, as a struck body's partials do. Stacked saws that did would sound as one.
std::vector<RunningOscillator> startOscillators(const Contours& contours) {
  Random random(contours.note.seed);
  std::vector<RunningOscillator> running;
  for (const Oscillator& oscillator : contours.instrument.oscillators) {
    const bool startsAnywhere =
        isNoise(oscillator.wave) || (oscillator.wave == Wave::Saw && !running.empty());
    running.emplace_back(oscillator, contours, startsAnywhere ? random.next() : 0);
  }
  return running;
}

void slideGain(std::span<float> block, double from, double to) {
  auto gain = static_cast<float>(from);
  const auto slope = static_cast<float>((to - from) / blockFrames);
  for (float& sample : block) {
    sample *= gain;
    gain += slope;
  }
}

}  // namespace

std::vector<float> renderNote(const Instrument& instrument, const Note& note) {
  const Contours contours{instrument, note};
  std::vector<RunningOscillator> oscillators = startOscillators(contours);
  std::optional<SweptFilter> tone;
  std::optional<SweptFilter> sweep;
  if (const auto& filter = instrument.filter)
    tone.emplace(filter->kind, filter->resonance, contours.cutoff(*filter, 0));
  if (note.sweep) sweep.emplace(note.sweep->kind, note.sweep->resonance, note.sweep->fromHertz);

  const double gain = instrument.gain * std::pow(note.velocity / plainVelocity, 1.5);
  const size_t blocks = framesIn(contours.length()) / blockFrames + 1;
  std::vector<float> samples(blocks * blockFrames);
  double level = 0;
  size_t done = 0;
  for (; done < blocks && !oscillators.empty(); ++done) {
    const std::span<float> block(&samples[done * blockFrames], blockFrames);
    const double end = static_cast<double>(done + 1) * blockSeconds;
    const double hertz = contours.hertz(end - blockSeconds / 2);
    for (RunningOscillator& oscillator : oscillators) oscillator.addTo(block, hertz);
    std::erase_if(oscillators, [](const RunningOscillator& oscillator) { return oscillator.isSpent(); });
    if (tone) tone->run(block, contours.cutoff(*instrument.filter, end));
    if (sweep) sweep->run(block, contours.cutoff(*note.sweep, end));
    const double next = oscillators.empty() ? 0 : gain * contours.level(end);
    slideGain(block, level, next);
    level = next;
  }
  samples.resize(done * blockFrames);
  return samples;
}

}  // namespace recre::audio
