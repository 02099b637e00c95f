#include "games/gardiens/service/balance.hpp"

#include <algorithm>
#include <chrono>
#include <iostream>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "engine/platform/exit_status.hpp"
#include "engine/platform/parallel.hpp"
#include "engine/platform/table.hpp"
#include "games/gardiens/bots/balance.hpp"
#include "games/gardiens/reports/balance_report.hpp"

namespace recre::gardiens {
namespace {

struct Judged {
  std::shared_ptr<const Setup> setup;
  Balance balance;
};

std::vector<Judged> judge(const std::vector<std::shared_ptr<const Setup>>& setups,
                          const TourOptions& options) {
  std::vector<BalanceJob> jobs;
  std::vector<std::pair<size_t, size_t>> trials;
  // Arenas come last and have the longest games, so going backwards keeps every core busy to the end.
  for (const auto& setup : setups) {
    jobs.emplace_back(setup, BalanceOptions{options.games, options.seed.value_or(1)});
    for (size_t trial = 0; trial < jobs.back().trialCount(); ++trial)
      trials.emplace_back(jobs.size() - 1, trial);
  }
  std::reverse(trials.begin(), trials.end());
  platform::runInParallel(trials.size(), options.jobs,
                          [&](size_t index) { jobs[trials[index].first].run(trials[index].second); });

  std::vector<Judged> judged;
  for (size_t index = 0; index < jobs.size(); ++index)
    judged.push_back({setups[index], jobs[index].result()});
  return judged;
}

Json entryOf(const Workbench& bench, const Judged& judged) {
  Json entry = balanceReport(*judged.setup, judged.balance);
  entry["advice"] = bench.wordedJson(judged.balance.advice);
  return entry;
}

std::string fateOf(const Workbench& bench, const Setup& setup, const PlayerRecord& record) {
  const auto [fewest, most] = std::minmax_element(record.waves.begin(), record.waves.end());
  const auto span = [](int from, int to) {
    return from == to ? std::to_string(from) : fmt::format("{}-{}", from, to);
  };
  if (setup.level.survival) return bench.word("holds-waves", {{"waves", span(*fewest, *most)}});
  const int lastWave = static_cast<int>(setup.level.waves.size());
  if (*fewest == lastWave) return bench.word("always-wins");
  int longestLoss = *fewest;
  for (const int waves : record.waves)
    longestLoss = waves < lastWave ? std::max(longestLoss, waves) : longestLoss;
  return bench.word(record.wins > 0 ? "sometimes-loses" : "always-loses",
                    {{"wave", span(*fewest + 1, longestLoss + 1)}});
}

void print(const Workbench& bench, const Judged& judged) {
  const auto& [setup, balance] = judged;
  std::cout << setup->level.id << "  " << bench.word(setup->level.name) << '\n';
  platform::Table table;
  for (const PlayerRecord& record : balance.players) {
    const std::string id(playerNames[indexOf(record.kind)]);
    const std::string wins = balance.verdict ? fmt::format("{}/{}", record.wins, record.waves.size()) : "";
    table.push_back({"", bench.word("player-" + id), wins, fateOf(bench, *setup, record)});
  }
  for (const BeginnerRecord& record : balance.beginners) {
    const std::string who =
        record.firstBuy
            ? bench.word("beginner-with", {{"guardian", bench.nameOf(setup->numbers[*record.firstBuy].id)}})
            : bench.word("beginner");
    table.push_back(
        {"", who, fmt::format("{}/{}", record.held, record.trials), bench.word("holds-first-wave")});
  }
  std::cout << platform::layOut(table);
  if (balance.verdict) {
    const auto name = [&](Verdict verdict) {
      return bench.word(std::string(verdictNames[indexOf(verdict)]));
    };
    const Parameters verdicts = {{"verdict", name(*balance.verdict)},
                                 {"target", name(verdictFor(setup->level.difficulty))}};
    std::cout << "  " << bench.word(balance.met ? "target-met" : "target-missed", verdicts) << '\n';
  }
  for (const Problem& advice : balance.advice)
    std::cout << "  - " << bench.word(advice.code, advice.parameters) << '\n';
  std::cout << '\n';
}

}  // namespace

int runBalance(const Workbench& bench, const TourOptions& options) {
  const auto names = options.levels.empty() ? builtInLevels(bench.content().campaign) : options.levels;
  std::vector<std::shared_ptr<const Setup>> setups;
  for (const std::string& name : names) {
    if (const auto scenario = bench.loadOrExplain(name)) setups.push_back(scenario->setup);
  }
  if (setups.size() < names.size()) return platform::badInput;

  const auto start = std::chrono::steady_clock::now();
  const std::vector<Judged> tour = judge(setups, options);
  const double seconds = std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();

  Json levels = Json::array();
  size_t games = 0;
  int64_t steps = 0;
  int missed = 0;
  for (const Judged& judged : tour) {
    games += judged.balance.players.size() * options.games;
    steps += judged.balance.steps;
    missed += judged.balance.met ? 0 : 1;
    if (options.json) {
      levels.push_back(entryOf(bench, judged));
    } else {
      print(bench, judged);
    }
  }
  if (options.json) {
    std::cout << toText({{"levels", std::move(levels)},
                         {"games", games},
                         {"totalSteps", steps},
                         {"seconds", seconds}})
              << '\n';
  } else {
    std::cout << bench.word("tour-summary", {{"levels", std::to_string(tour.size())},
                                             {"missed", std::to_string(missed)},
                                             {"games", std::to_string(games)},
                                             {"seconds", fmt::format("{:.2f}", seconds)}})
              << '\n';
  }
  return missed == 0 ? platform::done : platform::fellShort;
}

}  // namespace recre::gardiens
