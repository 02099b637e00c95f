#include "engine/match/series.hpp"

#include <gtest/gtest.h>

#include "engine/match/report.hpp"

namespace recre::match {
namespace {

TEST(Series, AlternatesTheFirstPlayerAndCountsEachResult) {
  const auto played = playSeries<Result>({.games = 6, .seed = 10, .jobs = 2}, [](Fixture fixture) {
    const auto winner = fixture.seed == 10 ? std::nullopt : std::optional(fixture.seed == 11 ? 1 : 0);
    return Result{{winner}, fixture.first, static_cast<int>(fixture.seed)};
  });
  const Figures figures = figuresOf(played);
  EXPECT_EQ(figures.wins, (std::array{4, 1}));
  EXPECT_EQ(figures.draws, 1);
  EXPECT_EQ(figures.firstPlayerWins, 3);
  EXPECT_EQ(figures.medianTurns, 12.5);
  EXPECT_EQ(figures.maxTurns, 15);
}

TEST(Target, IsMetOnItsBoundsAndNotPastThem) {
  const auto isMet = [](double value) { return Target{.value = value, .atLeast = 45, .atMost = 55}.isMet(); };
  EXPECT_TRUE(isMet(45) && isMet(55));
  EXPECT_FALSE(isMet(44.9) || isMet(55.1));
}

}  // namespace
}  // namespace recre::match
