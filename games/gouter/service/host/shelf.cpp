#include "games/gouter/service/host/shelf.hpp"

#include <iostream>
#include <set>

#include "engine/core/lists.hpp"
#include "engine/platform/files.hpp"
#include "games/gouter/maps/map_folder.hpp"
#include "games/gouter/protocol/room_state.hpp"

namespace recre::gouter {
namespace {

namespace fs = std::filesystem;

std::string stampOf(const fs::path& folder) {
  std::set<std::string> lines;
  std::error_code error;
  for (fs::directory_iterator entry(folder, error), end; !error && entry != end; entry.increment(error)) {
    std::error_code ignored;
    lines.insert(platform::toUtf8(entry->path().filename()) + ' ' +
                 std::to_string(entry->file_size(ignored)) + ' ' +
                 std::to_string(entry->last_write_time(ignored).time_since_epoch().count()));
  }
  std::string stamp;
  for (const std::string& line : lines) stamp += line + '\n';
  return stamp;
}

}  // namespace

Shelf::Shelf(const Workbench& bench, fs::path userFolder)
    : bench_(bench), userFolder_(std::move(userFolder)) {}

void Shelf::refresh() {
  const std::scoped_lock refreshing(refreshMutex_);
  std::vector<fs::path> paths;
  for (const std::string& id : bench_.builtInMaps()) paths.push_back(bench_.mapFolder(id));
  for (fs::path& path : foldersIn(userFolder_)) paths.push_back(std::move(path));

  std::map<fs::path, Folder> folders;
  MapList maps;
  std::map<std::string, fs::path> foldersById;
  for (const fs::path& path : paths) {
    Folder& folder = folders[path] = examine(path);
    if (!folder.map) continue;
    const std::string& id = folder.map->sheet.id;
    const bool isFull = maps.size() == mostMaps;
    const bool wasCrowdedOut = std::exchange(folder.isCrowdedOut, isFull || foldersById.contains(id));
    if (!folder.isCrowdedOut) {
      maps.push_back(folder.map);
      foldersById[id] = path;
    } else if (!wasCrowdedOut) {
      const Problem problem = {isFull ? "too-many-maps" : "map-id-taken",
                               platform::toUtf8(path),
                               "",
                               {{"id", id}, {"limit", std::to_string(mostMaps)}}};
      complain(path, {.errors = {problem}});
    }
  }
  folders_ = std::move(folders);
  const std::scoped_lock lock(mutex_);
  maps_ = std::move(maps);
  foldersById_ = std::move(foldersById);
}

Shelf::Folder Shelf::examine(const fs::path& path) const {
  std::string stamp = stampOf(path);
  const auto known = folders_.find(path);
  if (known != folders_.end() && known->second.stamp == stamp) return known->second;
  Loaded<Map> loaded = loadMapIn(path, bench_.content().materials);
  if (loaded.value) {
    bench_.explain(loaded.report);
  } else {
    complain(path, loaded.report);
  }
  return {std::move(stamp), loaded.value ? packMap(std::move(*loaded.value)) : nullptr};
}

void Shelf::complain(const fs::path& path, const Report& report) const {
  bench_.explain(report);
  std::cerr << bench_.word("map-left-out", {{"folder", printable(platform::toUtf8(path), 200)}}) + '\n';
}

MapList Shelf::maps() const {
  const std::scoped_lock lock(mutex_);
  return maps_;
}

std::optional<fs::path> Shelf::folderOf(const std::string& id) const {
  const std::scoped_lock lock(mutex_);
  const auto found = foldersById_.find(id);
  return found == foldersById_.end() ? std::nullopt : std::optional(found->second);
}

bool Shelf::isBuiltIn(const std::string& id) const { return isAmong(id, bench_.builtInMaps()); }

}  // namespace recre::gouter
