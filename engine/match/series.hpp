// A series of games between two bots, and its figures. Native only.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <span>
#include <vector>

#include "engine/platform/parallel.hpp"
#include "engine/search/game.hpp"

namespace recre::match {

struct Series {
  int games = 20;
  uint32_t seed = 1;
  int jobs = 0;  // Threads; 0 is one a core. The results do not depend on it.
};

// One game of a series. The first bot named is player 0 in all of them, and starts every other game.
struct Fixture {
  uint32_t seed = 0;
  search::Player first = 0;
};

struct Result {
  search::Outcome outcome;
  search::Player first = 0;
  int turns = 0;  // Each player's.
};

struct Figures {
  int games = 0;
  std::array<int, 2> wins{};
  int draws = 0;
  int firstPlayerWins = 0;
  double medianTurns = 0;
  int maxTurns = 0;
};

Fixture fixtureOf(const Series& series, size_t game);

// `Played` is a `Result`, with whatever else the game wants to count.
template <typename Played>
std::vector<Played> playSeries(const Series& series, const std::function<Played(Fixture)>& play) {
  std::vector<Played> played(static_cast<size_t>(series.games));
  platform::runInParallel(played.size(), series.jobs,
                          [&](size_t game) { played[game] = play(fixtureOf(series, game)); });
  return played;
}

Figures figuresOfResults(std::span<const Result> results);

template <typename Played>
Figures figuresOf(const std::vector<Played>& played) {
  return figuresOfResults(std::vector<Result>(played.begin(), played.end()));
}

// 0 when `whole` is.
double percentOf(int part, int whole);

}  // namespace recre::match
