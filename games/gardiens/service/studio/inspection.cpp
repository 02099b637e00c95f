#include "games/gardiens/service/studio/inspection.hpp"

#include <array>
#include <string_view>

#include "engine/core/lists.hpp"
#include "engine/platform/files.hpp"
#include "games/gardiens/formats/content.hpp"
#include "games/gardiens/sound/effect_book.hpp"
#include "games/gardiens/sound/orchestra.hpp"
#include "games/gardiens/view/style.hpp"

namespace recre::gardiens::studio {
namespace {

// In jeu.html?niveau=, these stand for the editor's draft, a link's level and the last file opened.
constexpr auto reservedIds = std::to_array<std::string_view>({"editeur", "lien", "fichier"});

Report checkListedLevel(const Content& content, const DataFile& file, const std::string& id) {
  if (isAmong(id, reservedIds)) return {.errors = {{"studio-reserved-id", file.name, "id", {{"id", id}}}}};
  const Loaded<Scenario> scenario = loadScenario(content, file);
  if (!scenario.value) return scenario.report;
  // Progress and scores go by the id inside, and the map by the file's name.
  const Level& level = scenario.value->setup->level;
  if (level.id != id)
    return {.errors = {{"studio-other-id", file.name, "id", {{"found", level.id}, {"id", id}}}}};

  const std::vector<std::string>& arenas = content.campaign.arenas;
  const bool isListedAsArena = isAmong(id, arenas);
  if (level.survival && placeOf(content.campaign, id))
    return {.errors = {{"studio-arena-in-world", file.name, "survie"}}};
  if (!level.survival && isListedAsArena) return {.errors = {{"studio-arena-with-end", file.name, "survie"}}};
  return scenario.report;
}

Report inspectWithBuiltIn(const StudioFolder& folder) {
  Report report = folder.strays();
  const DataFolder data = folder.data();

  const Loaded<Content> content = loadContent(data);
  report.append(content.report);
  report.append(sound::loadEffectBook(data).report);
  report.append(sound::loadOrchestras(data).report);
  if (!content.value) return report;
  report.append(loadArt(data, content.value->numbers).report);
  for (const std::string& id : builtInLevels(content.value->campaign))
    report.append(checkListedLevel(*content.value, data(levelPath(id)), id));
  return report;
}

}  // namespace

Report inspect(const StudioFolder& folder) {
  Report report = inspectWithBuiltIn(folder);
  // A built-in file may describe what the studio's numbers do without.
  const std::string own = platform::toUtf8(folder.path() / "");
  std::erase_if(report.advice, [&](const Problem& advice) { return !advice.file.starts_with(own); });
  return report;
}

}  // namespace recre::gardiens::studio
