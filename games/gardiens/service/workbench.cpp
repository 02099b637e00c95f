#include "games/gardiens/service/workbench.hpp"

#include "engine/core/lists.hpp"
#include "engine/platform/files.hpp"
#include "engine/platform/typed_words.hpp"

namespace recre::gardiens {

std::optional<Workbench> Workbench::open() {
  Workbench bench;
  Report report = bench.openGame("gardiens", {"problems.json", "reports.json", "story.json", "online.json",
                                              "fields.json", "studio.json"});
  Loaded<Content> content = loadContent(bench.folder());
  report.append(content.report);
  bench.explain(report);
  if (!report.ok() || !content.value) return std::nullopt;
  bench.content_ = std::move(*content.value);
  return bench;
}

Loaded<Scenario> Workbench::load(const std::string& level) const {
  if (const auto file = fileOf(level)) return loadScenario(content_, *file);
  return {
      .report = {.errors = {platform::unknownName(level, level, builtInLevels(content_.campaign), "level")}}};
}

std::optional<DataFile> Workbench::fileOf(const std::string& level) const {
  const std::vector<std::string> ids = builtInLevels(content_.campaign);
  const std::string id = foldName(level);
  if (isAmong(id, ids)) return folder()(levelPath(id));

  DataFile file = platform::readFile(platform::pathFromUtf8(level));
  const bool looksLikePath = level.find_first_of("./\\") != std::string::npos;
  if (file.bytes || looksLikePath) return file;
  return std::nullopt;
}

std::optional<Scenario> Workbench::loadOrExplain(const std::string& level) const {
  Loaded<Scenario> loaded = load(level);
  explain(loaded.report);
  return std::move(loaded.value);
}

std::string Workbench::nameOf(const std::string& character) const {
  return word(content_.characters.at(character).names.front());
}

}  // namespace recre::gardiens
