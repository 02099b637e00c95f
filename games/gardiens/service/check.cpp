#include "games/gardiens/service/check.hpp"

#include <filesystem>

#include <nlohmann/json.hpp>

#include "engine/core/json.hpp"
#include "engine/platform/check_list.hpp"
#include "engine/platform/files.hpp"
#include "games/gardiens/service/studio/inspection.hpp"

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

// A level's id comes first, even where a folder has its name.
bool namesStudio(const Workbench& bench, const std::string& name) {
  std::error_code ignored;
  return std::filesystem::is_directory(platform::pathFromUtf8(name), ignored) &&
         !bench.fileOf(name).value_or(DataFile{}).bytes;
}

void checkStudio(const Workbench& bench, const std::string& name, platform::CheckList& list) {
  const studio::StudioFolder folder(bench.folder(), platform::pathFromUtf8(name));
  Report report = inspect(folder);
  if (!folder.holdsData()) report.errors.push_back({"studio-empty", name});
  bench.explain(report);
  const Parameters parameters = {{"file", printable(name, 200)},
                                 {"errors", std::to_string(report.errors.size())},
                                 {"advice", std::to_string(report.advice.size())}};
  list.add(name, report, bench.word(report.ok() ? "check-studio-passed" : "check-refused", parameters),
           {{"level", nullptr}});
}

}  // namespace

int runCheck(const Workbench& bench, const CheckOptions& options) {
  platform::CheckList list(bench, options.json);
  for (const std::string& name : options.levels) {
    if (namesStudio(bench, name)) {
      checkStudio(bench, name, list);
      continue;
    }
    const Loaded<Scenario> loaded = bench.load(name);
    bench.explain(loaded.report);
    list.add(name, loaded.report, summaryOf(bench, name, loaded),
             {{"level", loaded.value ? Json::parse(loaded.value->levelJson) : Json()}});
  }
  return list.finish();
}

}  // namespace recre::gardiens
