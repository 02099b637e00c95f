#include "games/camping/service/tools/balance.hpp"

#include <algorithm>

#include "engine/platform/exit_status.hpp"
#include "games/camping/service/tools/match.hpp"

namespace recre::camping {
namespace {

match::Target duelOfSpecials(const std::vector<MatchResult>& results, Special special, Special other) {
  int games = 0;
  int wins = 0;
  for (const MatchResult& result : results) {
    for (const search::Player player : {0, 1}) {
      if (result.specials.values[player] != special || result.specials.values[1 - player] != other) continue;
      ++games;
      wins += static_cast<int>(result.outcome.winner == player);
    }
  }
  const auto nameOf = [](Special named) { return std::string(specialNames[static_cast<size_t>(named)]); };
  return {.code = "balance-special",
          .parameters = {{"special", nameOf(special)}, {"other", nameOf(other)}},
          .value = match::percentOf(wins, games),
          .unit = "%",
          .atMost = 60};
}

}  // namespace

std::vector<match::Target> measureBalance(const Content& content, const match::Series& series) {
  const std::vector<MatchResult> results = playMatch(content, {series, {Bot::Aggressive, Bot::Aggressive}});
  const match::Figures figures = match::figuresOf(results);
  const auto conquests = std::count_if(results.begin(), results.end(), [](const MatchResult& result) {
    return result.ending == Ending::AllPitches;
  });
  std::vector<match::Target> targets = {
      {.code = "balance-conquests",
       .value = match::percentOf(static_cast<int>(conquests), figures.games),
       .unit = "%",
       .atLeast = 75},
      {.code = "balance-median", .value = figures.medianTurns, .atMost = 70},
      {.code = "balance-longest", .value = static_cast<double>(figures.maxTurns)},
      {.code = "balance-first",
       .value = match::percentOf(figures.firstPlayerWins, figures.games),
       .unit = "%",
       .atLeast = 45,
       .atMost = 55},
  };
  constexpr std::array specials = {Special::Storm, Special::Headache, Special::Petanque};
  for (const Special special : specials) {
    for (const Special other : specials) {
      if (other != special) targets.push_back(duelOfSpecials(results, special, other));
    }
  }
  return targets;
}

int runBalance(const Workbench& bench, const BalanceOptions& options) {
  const auto content = bench.contentWith(options.cardsFile);
  if (!content) return platform::badInput;
  return match::printTargets(bench, measureBalance(*content, options), options.json);
}

}  // namespace recre::camping
