#include "games/gardiens/service/studio/studio_folder.hpp"

#include <array>
#include <set>

#include "engine/core/lists.hpp"
#include "engine/platform/file_names.hpp"
#include "engine/platform/files.hpp"
#include "games/gardiens/formats/content.hpp"
#include "games/gardiens/service/studio/campaign_edits.hpp"
#include "games/gardiens/service/studio/completion.hpp"

namespace recre::gardiens::studio {
namespace {

namespace fs = std::filesystem;

constexpr auto tunedPaths = std::to_array<std::string_view>(
    {campaignPath, "numbers.json", "characters.json", "looks.json", "pixel/ambiances.json",
     "pixel/textures.json", "cartoon/ambiances.json", "cartoon/textures.json", "voxel/ambiances.json",
     "voxel/textures.json", "sound/effects.json", "sound/music.json", "sound/pixel.json",
     "sound/cartoon.json", "sound/voxel.json"});

constexpr size_t longestId = 48;

// Of a level that may well be broken, which is then shown among the player's own.
bool isArena(const DataFile& level) {
  bool isSurvival = false;
  readJson(level, [&](Field root) { root.optional("survie").flag(isSurvival); });
  return isSurvival;
}

void listJsonFiles(const fs::path& folder, const std::string& prefix, std::set<std::string>& paths) {
  std::error_code error;
  for (fs::directory_iterator entry(folder, error), end; !error && entry != end; entry.increment(error)) {
    const std::string name = platform::toUtf8(entry->path().filename());
    std::error_code ignored;
    if (name.starts_with('.')) continue;
    if (prefix.empty() && entry->is_directory(ignored)) listJsonFiles(entry->path(), name + '/', paths);
    if (entry->is_regular_file(ignored) && platform::plainFileName(name).ends_with(".json"))
      paths.insert(prefix + name);
  }
}

}  // namespace

std::optional<std::string> levelIdOf(std::string_view path) {
  constexpr std::string_view prefix = "levels/";
  constexpr std::string_view suffix = ".json";
  if (!path.starts_with(prefix) || !path.ends_with(suffix)) return std::nullopt;
  const std::string_view id = path.substr(prefix.size(), path.size() - prefix.size() - suffix.size());
  const bool isPlain =
      id.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789-_") == std::string_view::npos;
  if (id.empty() || id.size() > longestId || !isPlain) return std::nullopt;
  return std::string(id);
}

bool isStudioPath(std::string_view path) { return levelIdOf(path) || isAmong(path, tunedPaths); }

StudioFolder::StudioFolder(DataFolder builtIn, fs::path folder)
    : builtIn_(std::move(builtIn)), folder_(std::move(folder)) {}

StudioFolder StudioFolder::with(Files drafts) const {
  StudioFolder drafted = *this;
  drafted.drafts_ = std::move(drafts);
  return drafted;
}

DataFile StudioFolder::stored(const std::string& path) const {
  const fs::path own = folder_ / platform::pathFromUtf8(path);
  if (const auto draft = drafts_.find(path); draft != drafts_.end())
    return {platform::toUtf8(own), draft->second};
  std::error_code ignored;
  if (!isStudioPath(path) || !fs::is_regular_file(own, ignored)) return builtIn_(path);
  return completed(platform::readFile(own), path, builtIn_);
}

DataFile StudioFolder::read(const std::string& path) const {
  return path == campaignPath ? fullCampaign() : stored(path);
}

std::vector<std::string> StudioFolder::pathsHere() const {
  std::set<std::string> paths;
  listJsonFiles(folder_, "", paths);
  for (const auto& draft : drafts_) paths.insert(draft.first);
  return {paths.begin(), paths.end()};
}

DataFile StudioFolder::fullCampaign() const {
  DataFile file = stored(campaignPath);
  Loaded<Content> content = loadContent([this](const std::string& path) { return stored(path); });
  if (!content.value) return file;

  Campaign& campaign = content.value->campaign;
  const std::vector<std::string> listed = builtInLevels(campaign);
  for (const std::string& path : pathsHere()) {
    const auto id = levelIdOf(path);
    if (!id || isAmong(*id, listed)) continue;
    (isArena(stored(path)) ? campaign.arenas : campaign.ownLevels).push_back(*id);
  }
  if (builtInLevels(campaign) != listed) file.bytes = withLevelsOf(campaign, file);
  return file;
}

Files StudioFolder::differences() const {
  std::vector<std::string> paths = pathsHere();
  paths.emplace_back(campaignPath);
  Files files;
  for (const std::string& path : paths) {
    if (!isStudioPath(path)) continue;
    DataFile file = read(path);
    if (file.bytes && file.bytes != builtIn_(path).bytes) files[path] = std::move(*file.bytes);
  }
  return files;
}

bool StudioFolder::holdsData() const {
  const std::vector<std::string> paths = pathsHere();
  return std::any_of(paths.begin(), paths.end(), isStudioPath);
}

Report StudioFolder::strays() const {
  Report report;
  for (const std::string& path : pathsHere()) {
    if (isStudioPath(path)) continue;
    const char* code = foldName(path).starts_with("levels/") ? "studio-odd-level-name" : "studio-stray-file";
    report.advice.push_back({code, platform::toUtf8(folder_ / platform::pathFromUtf8(path))});
  }
  return report;
}

}  // namespace recre::gardiens::studio
