#include <gmock/gmock.h>

#include "engine/audio/measures/loudness.hpp"
#include "engine/audio/measures/spectrum.hpp"
#include "engine/audio/mixer.hpp"
#include "engine/audio/playback.hpp"
#include "engine/audio/recipe.hpp"
#include "engine/audio/wav.hpp"

namespace recre::audio {
namespace {

Instrument plain(Wave wave) { return {.oscillators = {{.wave = wave, .pulseWidth = 0.25}}, .gain = 0.5}; }

Stereo played(const Instrument& instrument, const Note& note, Placement placement = {},
              const Room& room = {}) {
  Mixer mixer;
  mixer.moveTo(room);
  mixer.play(instrument, note, 0, placement);
  return mixer.ringOut();
}

Stereo between(const Stereo& sound, double fromSeconds, double toSeconds) {
  return sound.slice(framesIn(fromSeconds), framesIn(toSeconds - fromSeconds));
}

// The strongest bin away from every harmonic, in dB from the strongest of all.
double strayLevel(Stereo sound, double hertz) {
  // A note's own edges spread a little too, so they are smoothed away.
  for (size_t frame = 0; frame < sound.frames(); ++frame) {
    const double swell = std::sin(pi * secondsOf(frame) / secondsOf(sound.frames()));
    sound.left[frame] = sound.right[frame] = static_cast<float>(sound.left[frame] * swell * swell);
  }
  const Spectrum spectrum = spectrumOf(sound, 8192);
  double stray = 0;
  for (size_t bin = 0; bin < spectrum.power.size(); ++bin) {
    if (std::abs(std::remainder(static_cast<double>(bin) * spectrum.hertzPerBin, hertz)) > 150)
      stray = std::max(stray, spectrum.power[bin]);
  }
  return 10 * std::log10(stray / *std::max_element(spectrum.power.begin(), spectrum.power.end()));
}

TEST(Oscillators, DoNotAliasEvenOnHighNotes) {
  for (const Wave wave : {Wave::Sine, Wave::Triangle, Wave::Stairs, Wave::Saw, Wave::Pulse}) {
    for (const double hertz : {1318.5, 3729.3}) {
      const Stereo sound = between(played(plain(wave), {.hertz = hertz}), 0.1, 0.4);
      EXPECT_LT(strayLevel(sound, hertz), -80) << waveNames[static_cast<size_t>(wave)] << " at " << hertz;
    }
  }
}

TEST(Oscillators, AnUnlimitedSawWouldFailThatTest) {
  Stereo naive(framesIn(0.3));
  for (size_t frame = 0; frame < naive.frames(); ++frame)
    naive.left[frame] = static_cast<float>(std::fmod(secondsOf(frame) * 3729.3, 1) - 0.5);
  EXPECT_GT(strayLevel(naive, 3729.3), -30);
}

TEST(Oscillators, ASawsHarmonicsFallAsOneOverTheirRank) {
  const Spectrum spectrum = spectrumOf(played(plain(Wave::Saw), {.hertz = 500, .seconds = 0.3}));
  EXPECT_NEAR(spectrum.powerBetween(250, 750) / spectrum.powerBetween(1250, 1750), 9, 0.2);
}

TEST(Notes, NeitherClickNorLeaveAnOffsetWhateverTheirWave) {
  for (size_t wave = 0; wave < waveNames.size(); ++wave) {
    Instrument abrupt = plain(static_cast<Wave>(wave));
    abrupt.envelope = {.attackSeconds = 0, .releaseSeconds = 0};
    const Stereo sound = played(abrupt, {.hertz = 97, .seconds = 0.0731});
    EXPECT_GT(peakLevel(sound), -20) << waveNames[wave];
    EXPECT_LT(clickLevel(sound, Ends::InSilence), -50) << waveNames[wave];
    EXPECT_LT(offsetLevel(sound), -80) << waveNames[wave];
  }
}

TEST(Notes, FollowTheirEnvelope) {
  Instrument organ = plain(Wave::Sine);
  organ.envelope = {.attackSeconds = 0.1, .decaySeconds = 0.1, .sustain = 0.5, .releaseSeconds = 0.3};
  const Stereo sound = played(organ, {.hertz = 1000, .seconds = 0.4});
  const double top = peakLevel(sound);
  EXPECT_NEAR(peakLevel(between(sound, 0.048, 0.05)) - top, -6, 0.3);
  EXPECT_NEAR(peakLevel(between(sound, 0.3, 0.4)) - top, -6, 0.3);
  EXPECT_NEAR(peakLevel(between(sound, 0.5, 0.51)) - top, -26, 0.5);
}

TEST(Notes, GlideWaverAndRunThroughArpeggios) {
  const Instrument sine = plain(Wave::Sine);
  const Stereo glide = played(sine, {.hertz = 440, .seconds = 2, .glide = 2});
  EXPECT_EQ(strongestPitch(between(glide, 0.95, 1.05)), 75);

  const Stereo waver = played(sine, {.hertz = 440, .vibrato = Vibrato{.hertz = 1, .semitones = 2}});
  EXPECT_EQ(strongestPitch(between(waver, 0.2, 0.3)), 71);
  EXPECT_EQ(strongestPitch(between(waver, 0.7, 0.8)), 67);

  const Stereo run = played(sine, {.hertz = 440, .arpeggio = {0, 3, 7}, .arpeggioSeconds = 0.2});
  EXPECT_EQ(strongestPitch(between(run, 0.4, 0.6)), 76);
  EXPECT_EQ(strongestPitch(between(run, 0.6, 0.8)), 69);
}

TEST(Filters, CutTwelveDecibelsAnOctaveOnTheirOwnSide) {
  const auto gainAt = [](FilterKind kind, double hertz) {
    const Note note{.hertz = hertz, .seconds = 0.2, .sweep = Sweep{kind, 800, 800}};
    return peakLevel(between(played(plain(Wave::Sine), note), 0.1, 0.2)) - decibelsOf(0.5 / std::sqrt(2));
  };
  EXPECT_NEAR(gainAt(FilterKind::LowPass, 200), 0, 0.3);
  EXPECT_NEAR(gainAt(FilterKind::LowPass, 3200), -24, 0.5);
  EXPECT_NEAR(gainAt(FilterKind::HighPass, 200), -24, 0.5);
  EXPECT_NEAR(gainAt(FilterKind::HighPass, 3200), 0, 0.3);
  EXPECT_NEAR(gainAt(FilterKind::BandPass, 800), 0, 0.3);
}

TEST(Rooms, DieAwayInTheirStatedTimeAndDifferInEachEar) {
  const Note burst{.seconds = 0.05, .sweep = Sweep{FilterKind::BandPass, 700, 700, 1}};
  const Stereo sound = played(plain(Wave::Noise), burst, {.gain = 30, .send = 1}, {.decaySeconds = 1.5});
  EXPECT_NEAR(loudestMoment(between(sound, 0.2, 0.6)) - loudestMoment(between(sound, 0.7, 1.1)), 20, 2.5);
  const Stereo tail = between(sound, 0.3, 0.6);
  EXPECT_NE(tail.left, tail.right);
}

TEST(Mixer, GivesTheSameSoundHoweverItIsCutUp) {
  Mixer whole;
  whole.moveTo({.decaySeconds = 0.5});
  whole.play(plain(Wave::Saw), {.seconds = 0.1}, 1000, {.pan = 0.3, .send = 0.5});
  Mixer pieces = whole;
  Stereo joined = pieces.take(1234);
  joined.add(pieces.take(20000 - 1234), 1234);
  EXPECT_TRUE(joined == whole.take(20000));
}

TEST(Playback, PansWithoutChangingTheLoudnessAndChangesPitchWithSpeed) {
  const Stereo clip = played(plain(Wave::Sine), {.hertz = 440, .seconds = 0.5});
  Stereo panned;
  addClip(panned, clip, 0, {.gain = panCorrection(-0.6), .pan = -0.6});
  EXPECT_NEAR(loudestMoment(panned), loudestMoment(clip), 0.01);
  EXPECT_GT(std::abs(panned.left[5000]), 2 * std::abs(panned.right[5000]));

  Stereo slowed;
  addClip(slowed, clip, 0, {.rate = 0.5});
  EXPECT_EQ(slowed.frames(), 2 * clip.frames());
  EXPECT_EQ(strongestPitch(slowed), 57);
}

TEST(Recipes, StartEachLayerOnTimeAndLoopWithoutASeam) {
  Toolkit toolkit;
  toolkit.tools.fill(plain(Wave::Sine));
  const std::vector<RecipeLayer> run = {{.hertz = {440, 880}, .stepSeconds = 0.2, .delaySeconds = 0.1}};
  const Stereo sound = renderRecipe(run, toolkit);
  EXPECT_DOUBLE_EQ(lengthOf(run), 0.4);
  EXPECT_LT(peakLevel(between(sound, 0, 0.1)), -150);
  EXPECT_EQ(strongestPitch(between(sound, 0.1, 0.2)), 69);
  EXPECT_EQ(strongestPitch(between(sound, 0.3, 0.4)), 81);

  const std::vector<RecipeLayer> drone = {{.tool = Tool::Drone, .hertz = {100.6}, .seconds = 1}};
  EXPECT_LT(clickLevel(renderRecipeLoop(drone, toolkit, 0.5), Ends::Looped), -70);
  EXPECT_GT(clickLevel(between(renderRecipe(drone, toolkit), 0.5, 1), Ends::Looped), -30);
}

TEST(Wav, HoldsInterleavedSixteenBitSamplesAfterItsHeader) {
  Stereo sound(2);
  sound.left = {1, -2};
  sound.right = {0, 0.5};
  const std::string file = encodeWav(sound);
  EXPECT_EQ(file.substr(0, 16), std::string("RIFF\x2c\0\0\0WAVEfmt ", 16));
  EXPECT_EQ(file.substr(24, 4), std::string("\x80\xbb\0\0", 4));
  EXPECT_EQ(file.substr(40), std::string("\x08\0\0\0\xff\x7f\0\0\x01\x80\0\x40", 12));
}

}  // namespace
}  // namespace recre::audio
