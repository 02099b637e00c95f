#include "games/gardiens/service/check.hpp"

#include <nlohmann/json.hpp>

#include "engine/core/json.hpp"
#include "engine/platform/check_list.hpp"

namespace recre::gardiens {
namespace {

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
  platform::CheckList list(bench, options.json);
  for (const std::string& name : options.levels) {
    const Loaded<Scenario> loaded = bench.load(name);
    bench.explain(loaded.report);
    list.add(name, loaded.report, summaryOf(bench, name, loaded),
             {{"level", loaded.value ? Json::parse(loaded.value->levelJson) : Json()}});
  }
  return list.finish();
}

}  // namespace recre::gardiens
