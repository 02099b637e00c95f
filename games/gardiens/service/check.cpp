#include "games/gardiens/service/check.hpp"

#include <iostream>

#include <nlohmann/json.hpp>

#include "engine/core/json.hpp"
#include "engine/platform/exit_status.hpp"

namespace recre::gardiens {
namespace {

Json entryOf(const Workbench& bench, const std::string& name, const Loaded<Scenario>& loaded) {
  Json entry = toJson(loaded.report);
  const auto addMessages = [&](Json& list, const std::vector<Problem>& problems) {
    for (size_t index = 0; index < problems.size(); ++index) {
      list[index]["message"] = bench.word(problems[index].code, problems[index].parameters);
    }
  };
  addMessages(entry["errors"], loaded.report.errors);
  addMessages(entry["advice"], loaded.report.advice);
  entry["file"] = name;
  entry["level"] = loaded.value ? Json::parse(loaded.value->levelJson) : Json();
  return entry;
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
