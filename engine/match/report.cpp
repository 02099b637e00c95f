#include "engine/match/report.hpp"

#include <algorithm>
#include <cmath>
#include <iostream>

#include <nlohmann/json.hpp>

#include "engine/platform/exit_status.hpp"
#include "engine/platform/table.hpp"

namespace recre::match {
namespace {

std::string boundsOf(const Target& target) {
  if (target.atLeast && target.atMost)
    return formatNumber(*target.atLeast) + "–" + formatNumber(*target.atMost);
  if (target.atLeast) return "≥ " + formatNumber(*target.atLeast);
  return target.atMost ? "≤ " + formatNumber(*target.atMost) : "";
}

Json targetJson(const platform::Terminal& terminal, const Target& target) {
  Json json = {{"code", target.code},
               {"measure", terminal.word(target.code, target.parameters)},
               {"value", target.value},
               {"unit", target.unit},
               {"met", target.isMet()}};
  if (target.atLeast) json["atLeast"] = *target.atLeast;
  if (target.atMost) json["atMost"] = *target.atMost;
  return json;
}

}  // namespace

Json toJson(const Figures& figures) {
  return {{"games", figures.games},
          {"wins", figures.wins},
          {"draws", figures.draws},
          {"firstPlayerWins", figures.firstPlayerWins},
          {"medianTurns", figures.medianTurns},
          {"maxTurns", figures.maxTurns}};
}

std::string word(const platform::Terminal& terminal, const Figures& figures,
                 const std::array<std::string_view, 2>& players) {
  return terminal.word("series-figures", {{"games", std::to_string(figures.games)},
                                          {"a", std::string(players[0])},
                                          {"b", std::string(players[1])},
                                          {"aWins", std::to_string(figures.wins[0])},
                                          {"bWins", std::to_string(figures.wins[1])},
                                          {"draws", std::to_string(figures.draws)},
                                          {"firstWins", std::to_string(figures.firstPlayerWins)},
                                          {"median", formatNumber(figures.medianTurns)},
                                          {"max", std::to_string(figures.maxTurns)}});
}

int printTargets(const platform::Terminal& terminal, std::span<const Target> targets, bool asJson) {
  const bool allMet = std::all_of(targets.begin(), targets.end(), std::mem_fn(&Target::isMet));
  if (asJson) {
    Json list = Json::array();
    for (const Target& target : targets) list.push_back(targetJson(terminal, target));
    std::cout << toText({{"met", allMet}, {"targets", list}}, 2) << '\n';
  } else {
    platform::Table table;
    for (const Target& target : targets) {
      table.push_back({terminal.word(target.code, target.parameters),
                       formatNumber(std::round(target.value * 10) / 10) + " " + target.unit, boundsOf(target),
                       target.isMet() ? "" : terminal.word("bound-missed")});
    }
    std::cout << platform::layOut(table);
  }
  return allMet ? platform::done : platform::fellShort;
}

int printDiverged(bool asJson) {
  if (asJson) std::cout << toText({{"diverged", true}}, 2) << '\n';
  return platform::fellShort;
}

}  // namespace recre::match
