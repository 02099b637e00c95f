// The balance of the built-in cards, and the strength of the bots.
#include <algorithm>
#include <string>
#include <vector>

#include "engine/bench/measure.hpp"
#include "engine/platform/exit_status.hpp"
#include "games/duel/service/match/balance.hpp"

namespace recre::duel {
namespace {

constexpr uint32_t firstSeed = 5'000'000;  // Far from those that the cards were tuned on.

// Of the sorcerers and the cards, only the extremes are told.
void measureCast(const Workbench& bench) {
  BalanceOptions options;
  options.seed = firstSeed;
  const std::vector<match::Target> targets = measureBalance(bench.content(), options);
  const auto print = [&](const std::string& prefix, const match::Target& target) {
    printMeasure(prefix + bench.catalogue().word(target.code, target.parameters, Language::English),
                 target.value, target.unit, {.atMost = target.atMost, .atLeast = target.atLeast});
  };
  std::vector<match::Target> sorcerers;
  std::vector<match::Target> cards;
  for (const match::Target& target : targets) {
    if (target.code == "balance-sorcerer") {
      sorcerers.push_back(target);
    } else if (target.code == "balance-card") {
      cards.push_back(target);
    } else {
      print("Duel, 2,000 rounds of greedy. ", target);
    }
  }
  const auto isLower = [](const match::Target& left, const match::Target& right) {
    return left.value < right.value;
  };
  auto [weakest, strongest] = std::minmax_element(sorcerers.begin(), sorcerers.end(), isLower);
  print("Duel, the weakest sorcerer. ",
        {weakest->code, weakest->parameters, weakest->value, weakest->unit, weakest->atLeast});
  print("Duel, the strongest sorcerer. ",
        {strongest->code, strongest->parameters, strongest->value, strongest->unit, {}, strongest->atMost});
  print("Duel, the rarest card. ", *std::min_element(cards.begin(), cards.end(), isLower));
}

void measureWins(const Content& content, const std::string& measure, std::array<Bot, 2> players,
                 double atLeast) {
  const auto figures = match::figuresOf(playBotRounds(content, {{.games = 200, .seed = firstSeed}, players}));
  printMeasure(measure + ", in 200 rounds", match::percentOf(figures.wins[0], figures.games), "%",
               {.atLeast = atLeast});
}

int measureAll() {
  const auto bench = Workbench::open();
  if (!bench) return platform::badInput;
  measureCast(*bench);
  measureWins(bench->content(), "Duel: greedy beats random", {Bot::Greedy, Bot::Random}, 90);
  measureWins(bench->content(),
              "Duel: search, at " + std::to_string(searchIterations) + " iterations, beats greedy",
              {Bot::Search, Bot::Greedy}, 65);
  return platform::done;
}

}  // namespace
}  // namespace recre::duel

int main() { return recre::duel::measureAll(); }
