#include "engine/match/series.hpp"

#include <algorithm>

namespace recre::match {

Fixture fixtureOf(const Series& series, size_t game) {
  return {.seed = series.seed + static_cast<uint32_t>(game), .first = static_cast<search::Player>(game % 2)};
}

Figures figuresOfResults(std::span<const Result> results) {
  Figures figures{.games = static_cast<int>(results.size())};
  if (results.empty()) return figures;
  std::vector<int> turns;
  for (const Result& result : results) {
    turns.push_back(result.turns);
    const auto& winner = result.outcome.winner;
    ++(winner ? figures.wins[*winner] : figures.draws);
    if (winner == result.first) ++figures.firstPlayerWins;
  }
  std::sort(turns.begin(), turns.end());
  figures.medianTurns = (turns[(turns.size() - 1) / 2] + turns[turns.size() / 2]) / 2.0;
  figures.maxTurns = turns.back();
  return figures;
}

double percentOf(int part, int whole) { return whole == 0 ? 0 : 100.0 * part / whole; }

}  // namespace recre::match
