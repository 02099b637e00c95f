#include <ebur128.h>
#include <gmock/gmock.h>

#include "engine/audio/measures/loudness.hpp"
#include "engine/audio/measures/spectrum.hpp"
#include "engine/audio/mixer.hpp"
#include "engine/core/random.hpp"

namespace recre::audio {
namespace {

Stereo tone(double hertz, double amplitude, double seconds) {
  Stereo sound(framesIn(seconds));
  for (size_t frame = 0; frame < sound.frames(); ++frame)
    sound.left[frame] = static_cast<float>(amplitude * std::sin(2 * pi * hertz * secondsOf(frame)));
  sound.right = sound.left;
  return sound;
}

// Notes of any wave and height, in a loud passage, a quiet one and a silence: both gates have work.
Stereo medley(uint32_t seed) {
  Random random(seed);
  Mixer mixer;
  for (int index = 0; index < 24; ++index) {
    const Instrument instrument{.oscillators = {{.wave = static_cast<Wave>(random.below(waveNames.size()))}}};
    const Note note{.hertz = hertzOf(random.between(24, 110)), .seconds = random.between(0.05, 0.4)};
    const Placement placement{.gain = index < 12 ? 0.3 : 0.01, .pan = random.between(-1, 1)};
    mixer.play(instrument, note, framesIn(index * 0.13), placement);
  }
  return mixer.take(framesIn(4.5));
}

struct Oracle {
  double integrated = 0;
  double loudestMoment = silentLufs;
};

Oracle askLibebur128(const Stereo& sound) {
  constexpr size_t hop = sampleRate / 100;
  ebur128_state* meter = ebur128_init(2, sampleRate, EBUR128_MODE_I);
  Oracle oracle;
  for (size_t frame = 0; frame < sound.frames(); ++frame) {
    const std::array<float, 2> both = {sound.left[frame], sound.right[frame]};
    ebur128_add_frames_float(meter, both.data(), 1);
    if ((frame + 1) % hop != 0) continue;
    double moment = 0;
    ebur128_loudness_momentary(meter, &moment);
    oracle.loudestMoment = std::max(oracle.loudestMoment, moment);
  }
  ebur128_loudness_global(meter, &oracle.integrated);
  ebur128_destroy(&meter);
  return oracle;
}

TEST(Loudness, AgreesWithLibebur128ToATenthOfALoudnessUnit) {
  for (const Stereo& sound : {medley(1), medley(2), medley(3), tone(40, 0.5, 1), tone(9000, 0.01, 1)}) {
    const Oracle oracle = askLibebur128(sound);
    EXPECT_NEAR(integratedLoudness(sound), oracle.integrated, 0.1);
    EXPECT_NEAR(loudestMoment(sound), oracle.loudestMoment, 0.1);
  }
}

TEST(Loudness, OfTheStandardsToneIsItsLevelAndOfSilenceIsTheGate) {
  EXPECT_NEAR(integratedLoudness(tone(997, std::pow(10, -23 / 20.0), 1)), -23, 0.05);
  EXPECT_EQ(integratedLoudness(Stereo()), silentLufs);
}

TEST(Covering, CountsOnlyTheTimeWhenOneSoundIsFarAboveTheOther) {
  const Stereo music = tone(500, 0.01, 4);
  Stereo effects = tone(500, 0.025, 4);
  EXPECT_EQ(coveredShare(music, effects, 10), 0);
  effects.add(tone(500, 0.5, 0.5), framesIn(2));
  EXPECT_NEAR(coveredShare(music, effects, 10), 0.9 / 3.6, 0.01);
}

TEST(Faults, AJumpAndAnOffsetAreMeasuredAtTheirHeight) {
  Stereo sound = tone(200, 0.5, 1);
  EXPECT_NEAR(peakLevel(sound), -6.02, 0.01);
  EXPECT_LT(clickLevel(sound, Ends::Looped), -100);
  EXPECT_LT(offsetLevel(sound), -100);
  for (size_t frame = sound.frames() / 2; frame < sound.frames(); ++frame) sound.right[frame] += 0.01F;
  EXPECT_NEAR(clickLevel(sound, Ends::Looped), -40, 0.5);
  EXPECT_NEAR(offsetLevel(sound), -46, 0.1);
}

TEST(Spectrum, GivesTheHarshShareAndTheCentreOfGravity) {
  Stereo sound = tone(1000, 0.2, 0.5);
  sound.add(tone(3000, 0.1, 0.5));
  EXPECT_NEAR(harshnessOf(spectrumOf(sound)), 0.2, 0.005);
  EXPECT_NEAR(brightnessOf(spectrumOf(sound)), 1400, 10);
}

TEST(Spectrogram, GivesEachOctaveTheSameHeight) {
  const auto brightestRow = [](double hertz) {
    const Image image = spectrogramOf(tone(hertz, 0.1, 0.2), 16, 193);  // 20 rows an octave
    int best = 0;
    for (int row = 0; row < image.height; ++row) {
      if (image.get(8, row).g > image.get(8, best).g) best = row;
    }
    return best;
  };
  EXPECT_NEAR(brightestRow(1500) - brightestRow(3000), 20, 1);
  EXPECT_NEAR(brightestRow(3000) - brightestRow(12000), 40, 1);
}

}  // namespace
}  // namespace recre::audio
