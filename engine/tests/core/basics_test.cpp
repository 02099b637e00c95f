#include <array>

#include <gtest/gtest.h>

#include "engine/core/hash.hpp"
#include "engine/core/noise.hpp"
#include "engine/core/step_clock.hpp"
#include "engine/core/text.hpp"

namespace recre {
namespace {

TEST(Random, IsSplitMix64) {
  // The first outputs of the reference generator from state 0, which seed 0 gives.
  Random random(0);
  EXPECT_EQ(random.next(), 0xe220a839U);
  EXPECT_EQ(random.next(), 0x6e789e6aU);
}

TEST(Random, SpreadsEvenlyAndKeepsStreamsApart) {
  Random random(5);
  std::array<int, 6> faces{};
  for (int roll = 0; roll < 6000; ++roll) ++faces.at(random.below(6));
  for (const int count : faces) EXPECT_NEAR(count, 1000, 100);
  EXPECT_NE(Random(5, 0).next(), Random(5, 1).next());
}

TEST(Hasher, IsXxh64AndSeesOrderAndTheLastBitButNotWidth) {
  const auto hashOf = [](auto... values) {
    Hasher hasher;
    hasher.add(values...);
    return hasher.hex();
  };
  EXPECT_EQ(hashOf(), "ef46db3751d8e999");
  EXPECT_NE(hashOf(1, 2), hashOf(2, 1));
  EXPECT_NE(hashOf(0.3), hashOf(0.1 + 0.2));
  EXPECT_EQ(hashOf(uint32_t{7}), hashOf(uint64_t{7}));
}

TEST(Noise, IsContinuousAcrossItsGrid) {
  EXPECT_NEAR(valueNoise(-1e-9, 3.5, 1), valueNoise(1e-9, 3.5, 1), 1e-6);
  EXPECT_NE(valueNoise(0.5, 3.5, 1), valueNoise(0.5, 3.5, 2));
}

TEST(StepClock, GivesSixtyStepsASecondAtAnyFrameRate) {
  for (const int hertz : {30, 60, 120, 144}) {
    for (const int speed : {1, 3}) {
      StepClock clock;
      int steps = 0;
      for (int frame = 0; frame < hertz * 10; ++frame) steps += clock.advance(1.0 / hertz, speed);
      EXPECT_EQ(steps, 600 * speed) << hertz;
    }
  }
}

TEST(StepClock, DoesNotCatchUpAfterAStallAndBlendsWhatIsLeft) {
  StepClock clock;
  EXPECT_EQ(clock.advance(3600, 1), 15);
  EXPECT_EQ(clock.advance(-1, 1), 0);
  EXPECT_EQ(clock.advance(1.0 / 240, 1), 0);
  EXPECT_NEAR(clock.blend(), 0.25, 1e-9);
}

TEST(Text, DecodesCharactersBeyondSixteenBitsAndSurvivesBrokenOnes) {
  EXPECT_EQ(decodeText(std::string("\xff\xfe\x3d\xd8\x00\xde", 6)), "\U0001f600");
  EXPECT_EQ(decodeText(std::string("\xff\xfe\x3d\xd8\x41\x00\x42", 7)), "\ufffdA\ufffd");
}

TEST(Text, SuggestsOnlyANameThatIsClose) {
  constexpr std::array<std::string_view, 3> names = {"or", "socles", "soclesBonus"};
  EXPECT_EQ(nearestName("Socle", names), "socles");
  EXPECT_EQ(nearestName("socles_bonus", names), "soclesBonus");
  EXPECT_EQ(nearestName("auteur", names), std::nullopt);
}

TEST(Text, IsCutBetweenCharacters) { EXPECT_EQ(printable("éééé", 2), "éé…"); }

}  // namespace
}  // namespace recre
