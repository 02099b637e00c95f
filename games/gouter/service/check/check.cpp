#include "games/gouter/service/check/check.hpp"

#include <iostream>

#include <nlohmann/json.hpp>

#include "engine/platform/exit_status.hpp"

namespace recre::gouter {
namespace {

std::string summaryOf(const Workbench& bench, const std::string& name, const Loaded<Map>& loaded) {
  Parameters parameters = {{"folder", printable(name, 200)},
                           {"errors", std::to_string(loaded.report.errors.size())},
                           {"advice", std::to_string(loaded.report.advice.size())}};
  if (!loaded.value) return bench.word("check-refused", parameters);
  const Map& map = *loaded.value;
  parameters.insert(parameters.end(), {{"name", bench.word(map.name)},
                                       {"width", std::to_string(map.terrain.width())},
                                       {"height", std::to_string(map.terrain.height())},
                                       {"spawns", std::to_string(map.spawns.size())}});
  return bench.word("check-passed", parameters);
}

}  // namespace

int runCheck(const Workbench& bench, const CheckOptions& options) {
  int status = platform::done;
  Json entries = Json::array();
  for (const std::string& name : options.maps) {
    const Loaded<Map> loaded = bench.load(name);
    if (!loaded.value) status = platform::badInput;
    bench.explain(loaded.report);
    if (options.json) {
      entries.push_back({{"ok", loaded.report.ok()},
                         {"folder", name},
                         {"errors", bench.wordedJson(loaded.report.errors)},
                         {"advice", bench.wordedJson(loaded.report.advice)}});
    } else {
      std::cout << summaryOf(bench, name, loaded) << '\n';
    }
  }
  if (options.json) std::cout << toText(entries, 2) << '\n';
  return status;
}

}  // namespace recre::gouter
