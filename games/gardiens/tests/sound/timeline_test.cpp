#include "games/gardiens/sound/measures/timeline.hpp"

#include <gmock/gmock.h>

#include "engine/core/step_clock.hpp"
#include "games/gardiens/sound/measures/targets.hpp"
#include "games/gardiens/tests/sound/shipped_sound.hpp"

namespace recre::gardiens::sound {
namespace {

// A kilohertz, on both channels.
audio::Stereo toneOf(double amplitude, double seconds) {
  audio::Stereo tone(audio::framesIn(seconds));
  for (size_t frame = 0; frame < tone.frames(); ++frame)
    tone.left[frame] = static_cast<float>(amplitude * std::sin(2000 * audio::pi * audio::secondsOf(frame)));
  tone.right = tone.left;
  return tone;
}

TEST(Standings, TellANearMissFromAFarOneAndAdviceMissesNoTarget) {
  const auto levelAt = [](double level) {
    return measureLevels(Role::Frequent, {level, level, level}, {0, 0, 0}).front().front().standing();
  };
  EXPECT_EQ(levelAt(-4), SoundStanding::Good);
  EXPECT_EQ(levelAt(-3), SoundStanding::Warning);
  EXPECT_EQ(levelAt(-13), SoundStanding::Warning);
  EXPECT_EQ(levelAt(-15), SoundStanding::Bad);
  const SoundMeasure harsh{.value = 90, .advisedAtMost = 50};
  EXPECT_TRUE(harsh.isMet());
  EXPECT_EQ(harsh.standing(), SoundStanding::Warning);
}

TEST(Waveforms, KeepEachStretchsPeakAndLeaveOutAFaintTail) {
  audio::Stereo sound = toneOf(0.5, 0.1);
  sound.add(toneOf(0.25, 0.1), sound.frames());
  sound.add(toneOf(0.001, 0.3), sound.frames());
  using testing::DoubleNear;
  EXPECT_THAT(waveformOf(audiblePartOf(sound), 2),
              testing::ElementsAre(DoubleNear(0.5, 1e-3), DoubleNear(0.25, 1e-3)));
  EXPECT_THAT(waveformOf(audiblePartOf(audio::Stereo(100)), 2), testing::Each(0));
}

TEST(Timelines, ShowWhenEffectsCoverTheMusicAndCountThoseRefused) {
  Stems stems{toneOf(0.05, 3), audio::Stereo(audio::framesIn(3))};
  stems.effects.add(toneOf(0.45, 1), audio::framesIn(1));
  Excerpt excerpt(3 * stepsPerSecond);
  excerpt[stepsPerSecond] = {.cues = {{2}}, .refused = {2, 2, 5}};
  const MixTimeline timeline = timelineOf(shippedBook(), excerpt, stems);

  ASSERT_EQ(timeline.moments.size(), 30U);
  EXPECT_FALSE(timeline.moments[5].isCovered);
  EXPECT_TRUE(timeline.moments[15].isCovered);
  EXPECT_FALSE(timeline.moments[25].isCovered);
  EXPECT_NEAR(timeline.moments[15].effectsLufs - timeline.moments[15].musicLufs, 19.1, 0.1);
  EXPECT_NEAR(timeline.moments[5].headroomDb, 26, 0.1);
  EXPECT_NEAR(timeline.moments[15].headroomDb, 6, 0.1);
  EXPECT_EQ(timeline.bySecond.at(1).refused, 3);
  EXPECT_EQ(timeline.byEffect[2].played, 1);
  EXPECT_EQ(timeline.byEffect[2].refused, 2);
}

}  // namespace
}  // namespace recre::gardiens::sound
