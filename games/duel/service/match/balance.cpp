#include "games/duel/service/match/balance.hpp"

#include <algorithm>
#include <string>

#include "engine/core/lists.hpp"
#include "engine/platform/exit_status.hpp"

namespace recre::duel {
namespace {

using Rounds = std::vector<BotRound>;

match::Target countVictories(const Rounds& rounds, size_t victory) {
  const auto count = std::count_if(rounds.begin(), rounds.end(), [&](const BotRound& round) {
    return round.outcome.winner && round.victory == static_cast<Victory>(victory);
  });
  return {.code = "balance-" + std::string(victoryIds[victory]),
          .value = static_cast<double>(count),
          .atLeast = 1};
}

match::Target weighSorcerer(const Rounds& rounds, Figure sorcerer) {
  int fielded = 0;
  int wins = 0;
  for (const BotRound& round : rounds) {
    for (const search::Player player : {0, 1}) {
      const std::vector<Figure>& team = round.teams[static_cast<size_t>(player)];
      if (!isAmong(sorcerer, team)) continue;
      ++fielded;
      wins += static_cast<int>(round.outcome.winner == player);
    }
  }
  return {.code = "balance-sorcerer",
          .parameters = {{"id", std::string(figureIds[static_cast<size_t>(sorcerer)])}},
          .value = match::percentOf(wins, fielded),
          .unit = "%",
          .atLeast = 40,
          .atMost = 60};
}

void addCardCounts(const Content& content, const Rounds& rounds, std::vector<match::Target>& targets) {
  std::vector<double> plays(content.cards.size());
  for (const BotRound& round : rounds) {
    for (const CardId card : round.played) ++plays[static_cast<size_t>(card)];
  }
  for (size_t card = 0; card < plays.size(); ++card)
    targets.push_back({.code = "balance-card",
                       .parameters = {{"id", content.cards[card].id}},
                       .value = plays[card],
                       .atLeast = 1});
}

}  // namespace

std::vector<match::Target> measureBalance(const Content& content, const MatchOptions& options) {
  const Rounds rounds = playBotRounds(content, options);
  const match::Figures figures = match::figuresOf(rounds);
  std::vector<match::Target> targets = {
      {.code = "balance-first",
       .value = match::percentOf(figures.firstPlayerWins, figures.games),
       .unit = "%",
       .atLeast = 45,
       .atMost = 55},
      {.code = "balance-median", .value = figures.medianTurns},
      {.code = "balance-draws", .value = static_cast<double>(figures.draws)},
  };
  for (size_t victory = 0; victory < victoryIds.size(); ++victory)
    targets.push_back(countVictories(rounds, victory));
  for (const Figure sorcerer : content.grimoire) targets.push_back(weighSorcerer(rounds, sorcerer));
  addCardCounts(content, rounds, targets);
  return targets;
}

int runBalance(const Workbench& bench, const BalanceOptions& options) {
  if (!canBeSetUp(bench, options)) return platform::badInput;
  return match::printTargets(bench, measureBalance(bench.content(), options), options.json);
}

}  // namespace recre::duel
