#include "games/gouter/service/workbench/workbench.hpp"

#include <algorithm>

#include "engine/platform/files.hpp"
#include "engine/platform/system.hpp"
#include "engine/platform/typed_words.hpp"
#include "games/gouter/formats/content.hpp"
#include "games/gouter/maps/map_folder.hpp"

namespace recre::gouter {

namespace fs = std::filesystem;

std::optional<Workbench> Workbench::open() {
  Workbench bench;
  Report report = bench.openGame("gouter", {"problems.json", "reports.json"});
  Loaded<Content> content = loadContent(bench.folder());
  report.append(content.report);
  bench.explain(report);
  if (!report.ok() || !content.value) return std::nullopt;
  bench.content_ = std::move(*content.value);

  bench.builtInFolder_ = platform::shareFolder() / "gouter" / "maps";
  for (const fs::path& folder : foldersIn(bench.builtInFolder_))
    bench.builtInMaps_.push_back(platform::toUtf8(folder.filename()));
  std::stable_partition(bench.builtInMaps_.begin(), bench.builtInMaps_.end(),
                        [](const std::string& id) { return id == referenceMap; });
  return bench;
}

fs::path Workbench::mapFolder(const std::string& map) const {
  const auto id = std::find(builtInMaps_.begin(), builtInMaps_.end(), foldName(map));
  return id == builtInMaps_.end() ? platform::pathFromUtf8(map)
                                  : builtInFolder_ / platform::pathFromUtf8(*id);
}

Loaded<Map> Workbench::load(const std::string& map) const {
  const fs::path folder = mapFolder(map);
  std::error_code ignored;
  if (fs::is_directory(folder, ignored)) return loadMapIn(folder, content_.materials);
  if (fs::exists(folder, ignored)) return {.report = {.errors = {{"map-not-a-folder", map}}}};
  return {.report = {.errors = {platform::unknownName(map, map, builtInMaps_, "map")}}};
}

std::optional<Map> Workbench::loadOrExplain(const std::string& map) const {
  Loaded<Map> loaded = load(map);
  explain(loaded.report);
  return std::move(loaded.value);
}

fs::path userMapsIn(const fs::path& dataFolder) { return dataFolder / "gouter" / "maps"; }

std::vector<fs::path> foldersIn(const fs::path& folder) {
  std::vector<fs::path> folders;
  std::error_code error;
  for (fs::directory_iterator entry(folder, error), end; !error && entry != end; entry.increment(error)) {
    std::error_code ignored;
    if (entry->is_directory(ignored) && !platform::toUtf8(entry->path().filename()).starts_with('.'))
      folders.push_back(entry->path());
  }
  std::sort(folders.begin(), folders.end());
  return folders;
}

}  // namespace recre::gouter
