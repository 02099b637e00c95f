// The balance of the built-in cards, the strength of the search, and the speed of the rules.
#include <array>
#include <ctime>
#include <optional>
#include <string>
#include <vector>

#include "engine/bench/measure.hpp"
#include "engine/platform/exit_status.hpp"
#include "games/camping/bots/searchable.hpp"
#include "games/camping/service/tools/balance.hpp"
#include "games/camping/service/tools/match.hpp"

namespace recre::camping {
namespace {

constexpr uint32_t firstSeed = 5'000'000;  // Far from those that the cards were tuned on.

void measureWins(const Content& content, const std::string& measure, std::array<Bot, 2> players,
                 std::optional<double> atLeast) {
  const auto figures = match::figuresOf(playMatch(content, {{.games = 200, .seed = firstSeed}, players}));
  printMeasure(measure, match::percentOf(figures.wins[0], figures.games), "%", {.atLeast = atLeast});
}

// Each move lists all the legal ones, and applies one of them.
void measureRandomMoves(const Content& content) {
  const Searchable rules{content};
  Random random(firstSeed);
  std::vector<Play> plays;
  double moves = 0;
  const std::clock_t start = std::clock();
  for (uint32_t seed = 0; seed < 20'000; ++seed) {
    Game game = startGame(content, drawSetup(seed));
    for (rules.legalMoves(game, plays); !plays.empty(); rules.legalMoves(game, plays))
      moves += static_cast<int>(rules.apply(game, plays[random.below(static_cast<int>(plays.size()))]));
  }
  const double seconds = static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
  printMeasure("Camping: random moves, on one core", moves / seconds / 1e6, "million/s", {.atLeast = 2});
}

int measureAll() {
  const auto bench = Workbench::open();
  if (!bench) return platform::badInput;
  measureRandomMoves(bench->content());
  for (const match::Target& target : measureBalance(bench->content(), {.games = 2000, .seed = firstSeed}))
    printMeasure("Camping, 2,000 games of aggressive. " +
                     bench->catalogue().word(target.code, target.parameters, Language::English),
                 target.value, target.unit, {.atMost = target.atMost, .atLeast = target.atLeast});
  measureWins(bench->content(), "Camping: aggressive beats easy, in 200 games", {Bot::Aggressive, Bot::Easy},
              std::nullopt);
  measureWins(bench->content(), "Camping: search beats aggressive, in 200 games",
              {Bot::Search, Bot::Aggressive}, 70);
  return platform::done;
}

}  // namespace
}  // namespace recre::camping

int main() { return recre::camping::measureAll(); }
