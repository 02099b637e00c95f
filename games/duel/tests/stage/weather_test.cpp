#include "games/duel/view/setting/weather.hpp"

#include <algorithm>
#include <cmath>

#include <glm/geometric.hpp>
#include <gtest/gtest.h>

#include "games/duel/tests/stage/boards.hpp"
#include "games/duel/view/setting/fires.hpp"
#include "games/duel/view/setting/flag.hpp"
#include "games/duel/view/setting/wind.hpp"

namespace recre::duel {
namespace {

constexpr float toTheSouth = 1.5708F;
constexpr Weather stillAir{.wind = 0};
constexpr Weather northerly{.windHeading = toTheSouth, .wind = 1, .gusts = 0};

Air airOf(const Look& look, double seconds = 0.4) {
  Air air{.look = look};
  air.moveTo(seconds);
  return air;
}

Motes motesOf(const Air& air, MoteShape shape) {
  Motes motes;
  addDrifters(air, motes);
  addFires(air, motes);
  std::erase_if(motes, [shape](const Mote& mote) { return mote.shape != shape; });
  return motes;
}

Rainfall rainOf(Weather weather, float rain, const Tableau& board = emptyBoard(8)) {
  weather.rain = rain;
  Rainfall rainfall;
  rainOn(board, airOf({.weather = weather}), rainfall);
  return rainfall;
}

TEST(TheWind, IsSteadyWithoutGustsAndSwellsSlowlyWithThem) {
  EXPECT_LT(glm::distance(windAt(northerly, 17), glm::vec3{0, 0, strongestWind}), 0.001F);
  const Weather gusty{.wind = 0.5F, .gusts = 1};
  float weakest = strongestWind;
  float strongest = 0;
  for (int tenth = 0; tenth < 600; ++tenth) {
    const glm::vec3 wind = windAt(gusty, tenth / 10.0);
    weakest = std::min(weakest, glm::length(wind));
    strongest = std::max(strongest, glm::length(wind));
    EXPECT_LT(glm::distance(wind, windAt(gusty, tenth / 10.0 + 1.0 / 60)), 0.1F);
  }
  EXPECT_GT(strongest, 2 * weakest);
}

TEST(TheWind, CarriesFlamesSmokeEmbersAndLeavesItsWay) {
  for (const MoteShape shape : {MoteShape::Flame, MoteShape::Smoke, MoteShape::Ember, MoteShape::Leaf}) {
    const Motes still = motesOf(airOf({.weather = stillAir}), shape);
    const Motes blown = motesOf(airOf({.weather = northerly}), shape);
    ASSERT_EQ(still.size(), blown.size());
    size_t carried = 0;
    for (size_t index = 0; index < still.size(); ++index)
      carried += blown[index].at.z > still[index].at.z ? 1 : 0;
    EXPECT_GT(carried, still.size() * 2 / 3) << moteShapeIds[static_cast<size_t>(shape)];
  }
}

TEST(TheRain, FallsStraightInStillAirAndSlantsWithTheWind) {
  const auto fallOf = [](const Weather& weather) {
    const Rainfall::Streak drop = rainOf(weather, 0.1F).drops.at(0);
    return glm::normalize(drop.head - drop.tail);
  };
  EXPECT_FLOAT_EQ(fallOf(stillAir).y, -1);
  EXPECT_GT(fallOf(northerly).z, 0.3F);
  EXPECT_NEAR(fallOf(northerly).x, 0, 0.001F);
}

TEST(TheRain, GrowsWithItsSettingFromNothing) {
  EXPECT_TRUE(rainOf(stillAir, 0).drops.empty());
  EXPECT_GT(rainOf(stillAir, 1).drops.size(), 3 * rainOf(stillAir, 0.25F).drops.size());
}

TEST(TheRain, SplashesOnTopOfTheCellsRaisedOrNot) {
  Tableau board = emptyBoard(8);
  for (size_t index = 0; index < board.tiles.size() / 2; ++index) board.tiles[index].isRaised = true;
  const Rainfall rain = rainOf(northerly, 1, board);
  EXPECT_GT(rain.rings.size(), 50U);
  EXPECT_GT(rain.droplets.size(), rain.rings.size());
  for (const Rainfall::Ring& ring : rain.rings) {
    EXPECT_LE(std::max(std::abs(ring.at.x), std::abs(ring.at.z)), 4);
    EXPECT_NEAR(ring.at.y, ring.at.z < 0 ? raisedHeight : 0, 0.02F);
  }
}

TEST(TheMist, LiesRoundTheBoardInAllStylesButTheToys) {
  for (size_t index = 0; index < styleIds.size(); ++index) {
    const auto style = static_cast<Style>(index);
    const Motes mist = motesOf(airOf({.style = style, .weather = {.fog = 1}}), MoteShape::Mist);
    EXPECT_EQ(mist.empty(), style == Style::Jouet || style == Style::Jouet2) << styleIds[index];
    for (const Mote& sheet : mist) EXPECT_GT(std::max(std::abs(sheet.at.x), std::abs(sheet.at.z)), 4);
  }
  EXPECT_TRUE(motesOf(airOf({.weather = {.fog = 0}}), MoteShape::Mist).empty());
}

TEST(Torches, MoveFifteenTimesASecondInTheToyStyles) {
  const auto picturesInASecond = [](Style style) {
    std::vector<float> heights;
    heights.reserve(60);
    for (int frame = 0; frame < 60; ++frame)
      heights.push_back(motesOf(airOf({.style = style}, (frame + 0.5) / 60), MoteShape::Flame).at(0).at.y);
    return std::unique(heights.begin(), heights.end()) - heights.begin();
  };
  EXPECT_EQ(picturesInASecond(Style::Jouet), 15);
  EXPECT_EQ(picturesInASecond(Style::Cartoon), 60);
}

TEST(Banners, TurnIntoTheWindAndWaveMostAtTheirFreeEdge) {
  const auto swingAt = [](size_t strip) {
    float least = 1;
    float most = -1;
    for (int frame = 0; frame < 120; ++frame) {
      const float along = flagLength * static_cast<float>(strip + 1) / flagStrips;
      const glm::vec4 at = flagBones({0, 0, 3}, 0, frame / 30.0)[strip] * glm::vec4{along, 0, 0, 1};
      EXPECT_GT(at.z, 0.7F * along);
      least = std::min(least, at.x);
      most = std::max(most, at.x);
    }
    return most - least;
  };
  EXPECT_GT(swingAt(flagStrips / 2), 2 * swingAt(0));
  EXPECT_GT(swingAt(flagStrips - 1), 1.3F * swingAt(flagStrips / 2));
}

TEST(ReducedMotion, HoldsTheAirStillAndHasNoLeavesFall) {
  const Look look{.weather = {.wind = 1, .gusts = 1}, .isMotionReduced = true};
  const Air early = airOf(look, 1);
  const Air late = airOf(look, 9);
  EXPECT_EQ(early.wind, late.wind);
  EXPECT_EQ(wispOf(early).at, wispOf(late).at);
  EXPECT_NE(wispOf(airOf({}, 1)).at, wispOf(airOf({}, 9)).at);
  EXPECT_TRUE(motesOf(late, MoteShape::Leaf).empty());
}

}  // namespace
}  // namespace recre::duel
