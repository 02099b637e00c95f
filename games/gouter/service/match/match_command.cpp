#include "games/gouter/service/match/match_command.hpp"

#include <cmath>
#include <iostream>

#include <nlohmann/json.hpp>

#include "engine/platform/exit_status.hpp"
#include "engine/platform/table.hpp"
#include "games/gouter/service/match/exhibition.hpp"

namespace recre::gouter {
namespace {

double roundedP99(const std::vector<double>& milliseconds) {
  return std::round(percentile(milliseconds, 0.99) * 1000) / 1000;
}

Json figuresJson(const Exhibition& match) {
  Json json = {{"scores", Json::array()},
               {"ops", match.ops},
               {"detached", match.detached},
               {"desyncs", match.desyncs},
               {"opP99Ms", roundedP99(match.opMilliseconds)},
               {"tickP99Ms", roundedP99(match.tickMilliseconds)},
               {"characters", Json::array()},
               {"audits", match.audits},
               {"peakBytesPerSecond", match.busiestSecondBytes}};
  for (const Member& player : match.players) {
    json["scores"].push_back(player.score);
    json["characters"].push_back(characterIds[static_cast<size_t>(player.character)]);
  }
  return json;
}

void printFigures(const Workbench& bench, const Exhibition& match) {
  platform::Table table;
  for (const Member& player : match.players)
    table.push_back({bench.word(bench.content().sheet(player.character).name), std::to_string(player.score)});
  const Parameters figures = {{"ops", std::to_string(match.ops)},
                              {"detached", std::to_string(match.detached)},
                              {"desyncs", std::to_string(match.desyncs)},
                              {"opP99Ms", formatNumber(roundedP99(match.opMilliseconds))},
                              {"tickP99Ms", formatNumber(roundedP99(match.tickMilliseconds))}};
  std::cout << platform::layOut(table) << bench.word("match-figures", figures) << '\n';
}

}  // namespace

int runMatch(const Workbench& bench, const MatchOptions& options) {
  auto map = bench.loadOrExplain(options.map);
  if (!map) return platform::badInput;
  const SharedMap packed = packMap(std::move(*map));
  const Exhibition match = exhibit(bench.content(), packed, options.settings, options.seed);
  if (options.json) {
    std::cout << toText(figuresJson(match), 2) << '\n';
  } else {
    const Parameters heading = {{"map", bench.word(packed->sheet.name)},
                                {"rounds", std::to_string(options.settings.rounds)},
                                {"seconds", std::to_string(options.settings.roundSeconds)},
                                {"seed", std::to_string(options.seed)}};
    std::cout << bench.word("match-heading", heading) << '\n';
    printFigures(bench, match);
  }
  return match.desyncs == 0 ? platform::done : platform::fellShort;
}

}  // namespace recre::gouter
