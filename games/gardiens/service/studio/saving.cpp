#include "games/gardiens/service/studio/saving.hpp"

#include <algorithm>

#include <nlohmann/json.hpp>

#include "engine/core/json_layout.hpp"
#include "engine/platform/files.hpp"
#include "games/gardiens/formats/content.hpp"
#include "games/gardiens/service/studio/campaign_edits.hpp"
#include "games/gardiens/service/studio/inspection.hpp"

namespace recre::gardiens::studio {
namespace {

Report refusedSave(std::string code, const std::string& file, Parameters parameters = {}) {
  return {.errors = {{std::move(code), file, "", std::move(parameters)}}};
}

Report draftCampaign(const StudioFolder& folder, const std::string& level, int world, Files& drafts) {
  Loaded<Content> content = loadContent([&](const std::string& path) { return folder.stored(path); });
  if (!content.value) return content.report;
  Campaign& campaign = content.value->campaign;
  if (static_cast<size_t>(world) > campaign.worlds.size())
    return refusedSave("studio-no-such-world", campaignPath,
                       {{"count", std::to_string(campaign.worlds.size())}});

  const DataFile file = folder.stored(campaignPath);
  const std::string before = withLevelsOf(campaign, file);
  placeInWorld(campaign, level, world);
  if (std::string after = withLevelsOf(campaign, file); after != before)
    drafts[campaignPath] = std::move(after);
  return {};
}

Report draftFiles(const StudioFolder& folder, const Save& save, Files& drafts) {
  if (!isStudioPath(save.path)) return refusedSave("studio-not-a-data-file", printable(save.path));
  const auto level = levelIdOf(save.path);
  if (level && !save.mayReplaceLevel && folder.stored(save.path).bytes)
    return refusedSave("studio-level-exists", save.path, {{"id", *level}});

  Json document;
  if (Report report = readDocument({save.path, save.text}, document); !report.ok()) return report;
  drafts[save.path] = layOut(document);
  return level && save.world ? draftCampaign(folder, *level, *save.world, drafts) : Report{};
}

// A file that was broken already keeps no other from being saved, unless that one cannot be checked without
// it.
Report harmOf(const StudioFolder& folder, const Files& drafts) {
  const StudioFolder drafted = folder.with(drafts);
  const Loaded<Content> content = loadContent(drafted.data());
  if (!content.value) return {.errors = content.report.errors};

  const std::vector<Problem> before = inspect(folder).errors;
  const auto isOld = [&](const Problem& problem) {
    const auto isItsFile = [&](const auto& draft) {
      return drafted.stored(draft.first).name == problem.file;
    };
    const auto isSame = [&](const Problem& old) {
      return old.file == problem.file && old.path == problem.path && old.code == problem.code;
    };
    return std::none_of(drafts.begin(), drafts.end(), isItsFile) &&
           std::any_of(before.begin(), before.end(), isSame);
  };
  Report report{.errors = inspect(drafted).errors};
  std::erase_if(report.errors, isOld);
  return report;
}

Report writeDrafts(const StudioFolder& folder, const Files& drafts) {
  // The level goes before the campaign that names it.
  const std::vector<std::pair<std::string, std::string>> inOrder(drafts.rbegin(), drafts.rend());
  for (const auto& [path, bytes] : inOrder) {
    const std::filesystem::path file = folder.path() / platform::pathFromUtf8(path);
    std::error_code error;
    std::filesystem::create_directories(file.parent_path(), error);
    if (!error) error = platform::writeFile(file, bytes);
    if (error)
      return refusedSave("studio-cannot-write", platform::toUtf8(file), {{"reason", error.message()}});
  }
  return {};
}

}  // namespace

Loaded<Files> saveInto(const StudioFolder& folder, const Save& save) {
  Files drafts;
  Report report = draftFiles(folder, save, drafts);
  if (report.ok()) report = harmOf(folder, drafts);
  if (report.ok()) report = writeDrafts(folder, drafts);
  return loadedIfOk(std::move(drafts), std::move(report));
}

}  // namespace recre::gardiens::studio
