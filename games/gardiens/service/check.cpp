#include "games/gardiens/service/check.hpp"

#include <iostream>

#include <nlohmann/json.hpp>

#include "engine/core/json.hpp"
#include "engine/platform/exit_status.hpp"

namespace recre::gardiens {
namespace {

Json entryOf(const Workbench& bench, const std::string& name, const Loaded<Scenario>& loaded) {
  return {{"ok", loaded.report.ok()},
          {"file", name},
          {"errors", bench.wordedJson(loaded.report.errors)},
          {"advice", bench.wordedJson(loaded.report.advice)},
          {"level", loaded.value ? Json::parse(loaded.value->levelJson) : Json()}};
}

std::string summaryOf(const Workbench& bench, const std::string& name, const Loaded<Scenario>& loaded) {
  Parameters parameters = {{"file", printable(name, 200)},
                           {"errors", std::to_string(loaded.report.errors.size())},
                           {"advice", std::to_string(loaded.report.advice.size())}};
  if (!loaded.value) return bench.word("check-refused", parameters);
  const Setup& setup = *loaded.value->setup;
  parameters.insert(parameters.end(), {{"name", bench.word(setup.level.name)},
                                       {"waves", std::to_string(setup.level.waves.size())},
                                       {"pedestals", std::to_string(setup.level.pedestals.size())},
                                       {"path", formatNumber(std::round(setup.path.length()))}});
  return bench.word("check-passed", parameters);
}

}  // namespace

int runCheck(const Workbench& bench, const CheckOptions& options) {
  int status = platform::done;
  Json entries = Json::array();
  for (const std::string& name : options.levels) {
    const Loaded<Scenario> loaded = bench.load(name);
    if (!loaded.value) status = platform::badInput;
    bench.explain(loaded.report);
    if (options.json) {
      entries.push_back(entryOf(bench, name, loaded));
    } else {
      std::cout << summaryOf(bench, name, loaded) << '\n';
    }
  }
  if (options.json) std::cout << toText(entries, 2) << '\n';
  return status;
}

}  // namespace recre::gardiens
