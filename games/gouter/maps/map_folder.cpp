#include "games/gouter/maps/map_folder.hpp"

#include <array>

#include "engine/core/text.hpp"
#include "engine/platform/file_names.hpp"
#include "engine/platform/file_start.hpp"
#include "engine/platform/files.hpp"
#include "games/gouter/formats/map/checks.hpp"
#include "games/gouter/formats/map/mask.hpp"

namespace recre::gouter {
namespace {

namespace fs = std::filesystem;

struct Drawn {
  std::optional<Map> map;
  MapFileNames names;
  Report report;
};

Drawn readFiles(const DataFolder& folder, const Materials& materials, Finish finish) {
  const DataFile sheetFile = folder(map_file::sheet);
  const DataFile maskFile = folder(map_file::terrain);
  auto sheet = readMapSheet(sheetFile, materials, finish);
  const auto mask = decodePng(maskFile);
  Drawn drawn{.names = {sheetFile.name, maskFile.name}, .report = sheet.report};
  drawn.report.append(mask.report);
  if (sheet.value && mask.value) {
    auto terrain = readMask(*mask.value, *sheet.value, maskFile.name);
    drawn.report.append(terrain.report);
    if (terrain.value) {
      drawn.map = std::move(sheet.value->map);
      drawn.map->terrain = std::move(*terrain.value);
    }
  }
  for (const char* name : {map_file::background, map_file::thumb}) {
    if (const DataFile picture = folder(name); picture.bytes) drawn.report.append(decodePng(picture).report);
  }
  return drawn;
}

// A map does without its pictures, so "backround.png" or "background.jpg" would go unnoticed.
Report adviseOnMisnamed(const fs::path& folder) {
  Report report;
  for (const std::string_view wanted : {map_file::background, map_file::thumb}) {
    std::error_code ignored;
    if (fs::exists(platform::findInAnyCase(folder, wanted), ignored)) continue;
    const std::array stems = {wanted.substr(0, wanted.find('.'))};
    for (const std::string& name : platform::fileNamesIn(folder)) {
      if (!nearestName(name.substr(0, name.find('.')), stems) || foldName(name) == "thumbs.db") continue;
      const std::string file = platform::toUtf8(folder / platform::pathFromUtf8(name));
      report.advice.push_back({"misnamed-picture", file, "", {{"nearest", std::string(wanted)}}});
    }
  }
  return report;
}

}  // namespace

DataFolder openMapFolder(const fs::path& folder) {
  return [folder](const std::string& name) {
    // One byte past the limit is enough for a reader to refuse it.
    const fs::path path = platform::findInAnyCase(folder, name);
    return DataFile{platform::toUtf8(path), platform::readStart(path, largestPngBytes + 1)};
  };
}

Loaded<Map> loadMapIn(const fs::path& folder, const Materials& materials) {
  Loaded<Map> loaded = loadMap(openMapFolder(folder), materials);
  loaded.report.append(adviseOnMisnamed(folder));
  return loaded;
}

Loaded<Map> loadMap(const DataFolder& folder, const Materials& materials) {
  Drawn drawn = readFiles(folder, materials, Finish::Playable);
  if (drawn.map) drawn.report.append(settleAndInspect(*drawn.map, drawn.names).report);
  return loadedIfOk(std::move(drawn.map).value_or(Map{}), std::move(drawn.report));
}

Loaded<Map> loadMapAsDrawn(const DataFolder& folder, const Materials& materials) {
  Drawn drawn = readFiles(folder, materials, Finish::Draft);
  return loadedIfOk(std::move(drawn.map).value_or(Map{}), std::move(drawn.report));
}

}  // namespace recre::gouter
