#include "games/gouter/maps/map_folder.hpp"

#include <algorithm>
#include <fstream>

#include "engine/platform/files.hpp"
#include "games/gouter/formats/map/checks.hpp"
#include "games/gouter/formats/map/mask.hpp"

namespace recre::gouter {
namespace {

namespace fs = std::filesystem;

// One byte past the limit is enough for a reader to refuse it. A pipe or a device has no size.
DataFile readUpToLimit(const fs::path& path) {
  DataFile file{platform::toUtf8(path), std::nullopt};
  std::error_code error;
  const uintmax_t size = fs::file_size(path, error);
  if (error) return file;
  std::string bytes(std::min<uintmax_t>(size, largestPngBytes + 1), '\0');
  std::ifstream stream(path, std::ios::binary);
  if (stream.read(bytes.data(), std::ssize(bytes))) file.bytes = std::move(bytes);
  return file;
}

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

}  // namespace

fs::path findInAnyCase(const fs::path& folder, const std::string& name) {
  fs::path exact = folder / platform::pathFromUtf8(name);
  std::error_code error;
  if (fs::exists(exact, error)) return exact;
  std::vector<fs::path> alike;
  for (fs::directory_iterator entry(folder, error), end; !error && entry != end; entry.increment(error)) {
    if (foldName(platform::toUtf8(entry->path().filename())) == name) alike.push_back(entry->path());
  }
  return alike.empty() ? exact : *std::min_element(alike.begin(), alike.end());
}

DataFolder openMapFolder(const fs::path& folder) {
  return [folder](const std::string& name) { return readUpToLimit(findInAnyCase(folder, name)); };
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
