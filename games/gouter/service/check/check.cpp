#include "games/gouter/service/check/check.hpp"

#include "engine/platform/check_list.hpp"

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
  platform::CheckList list(bench, options.json);
  for (const std::string& name : options.maps) {
    const Loaded<Map> loaded = bench.load(name);
    bench.explain(loaded.report);
    list.add(name, loaded.report, summaryOf(bench, name, loaded));
  }
  return list.finish();
}

}  // namespace recre::gouter
