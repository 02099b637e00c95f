#include "games/gouter/service/balance/balance.hpp"

#include <cmath>
#include <iostream>
#include <sstream>

#include <nlohmann/json.hpp>

#include "engine/platform/exit_status.hpp"
#include "engine/platform/table.hpp"
#include "games/gouter/service/balance/survey.hpp"

namespace recre::gouter {
namespace {

double toHundredths(double value) { return std::round(value * 100) / 100; }
std::string figureOf(double value) { return formatNumber(std::round(value * 10) / 10); }

std::vector<std::string> headingsOf(const Workbench& bench, const std::string& code) {
  std::istringstream line(bench.word(code));
  std::vector<std::string> headings;
  for (std::string heading; std::getline(line, heading, '|');) headings.push_back(heading);
  return headings;
}

std::string verdictOf(const Workbench& bench, bool isMet) {
  return bench.word(isMet ? "balance-met" : "balance-missed");
}

void printSurvey(const Workbench& bench, const Survey& survey) {
  platform::Table maps = {headingsOf(bench, "balance-maps")};
  for (const MapSurvey& map : survey.maps) {
    if (map.matches == 0) continue;
    const Parameters stall = {{"seconds", figureOf(map.longestStall.seconds)},
                              {"seed", std::to_string(map.longestStall.seed)}};
    maps.push_back({map.id, std::to_string(map.matches), figureOf(map.handovers), figureOf(map.blocks),
                    figureOf(map.falls), bench.word("balance-stall", stall), verdictOf(bench, map.isMet())});
  }
  platform::Table characters = {headingsOf(bench, "balance-characters")};
  for (size_t index = 0; index < survey.characters.size(); ++index) {
    const CharacterSurvey& row = survey.characters[index];
    if (row.matches == 0) continue;
    characters.push_back({bench.word(bench.content().characters[index].name), std::to_string(row.matches),
                          figureOf(row.wins), figureOf(row.share), formatNumber(toHundredths(row.winRatio())),
                          figureOf(row.points), figureOf(row.attacks), figureOf(row.specials),
                          figureOf(row.falls), verdictOf(bench, row.isMet())});
  }
  std::cout << platform::layOut(maps) << '\n'
            << platform::layOut(characters) << '\n'
            << bench.word("balance-note") << '\n';
}

Json stallJson(const Stall& stall) {
  return {{"seconds", toHundredths(stall.seconds)},
          {"seed", stall.seed},
          {"endSeconds", toHundredths(stall.endSeconds)},
          {"character", characterIds[static_cast<size_t>(stall.character)]},
          {"x", std::lround(stall.place.x)},
          {"y", std::lround(stall.place.y)}};
}

Json surveyJson(const Survey& survey) {
  Json maps = Json::array();
  for (const MapSurvey& map : survey.maps) {
    if (map.matches == 0) continue;
    maps.push_back({{"id", map.id},
                    {"games", map.matches},
                    {"handovers", toHundredths(map.handovers)},
                    {"blocks", toHundredths(map.blocks)},
                    {"falls", toHundredths(map.falls)},
                    {"longestStall", stallJson(map.longestStall)},
                    {"met", map.isMet()}});
  }
  Json characters = Json::array();
  for (size_t index = 0; index < survey.characters.size(); ++index) {
    const CharacterSurvey& row = survey.characters[index];
    if (row.matches == 0) continue;
    characters.push_back({{"id", characterIds[index]},
                          {"games", row.matches},
                          {"wins", toHundredths(row.wins)},
                          {"share", toHundredths(row.share)},
                          {"ratio", toHundredths(row.winRatio())},
                          {"points", toHundredths(row.points)},
                          {"attacks", toHundredths(row.attacks)},
                          {"specials", toHundredths(row.specials)},
                          {"falls", toHundredths(row.falls)},
                          {"met", row.isMet()}});
  }
  return {{"met", survey.isMet()}, {"maps", std::move(maps)}, {"characters", std::move(characters)}};
}

}  // namespace

int runBalance(const Workbench& bench, const BalanceOptions& options) {
  std::vector<Map> maps;
  for (const std::string& name : options.maps.empty() ? bench.builtInMaps() : options.maps) {
    std::optional<Map> map = bench.loadOrExplain(name);
    if (!map) return platform::badInput;
    maps.push_back(std::move(*map));
  }
  if (maps.empty()) {
    bench.explain(bench.load(referenceMap).report);
    return platform::badInput;
  }
  const Survey survey = runSurvey(bench.content(), maps, options);
  if (options.json) {
    std::cout << toText(surveyJson(survey), 2) << '\n';
  } else {
    printSurvey(bench, survey);
  }
  return survey.isMet() ? platform::done : platform::fellShort;
}

}  // namespace recre::gouter
