// A small map's folder in memory, to spoil one way or another.
#pragma once

#include <map>
#include <string>

#include "engine/platform/files.hpp"
#include "engine/tests/support/problems.hpp"
#include "games/gouter/formats/content.hpp"
#include "games/gouter/maps/map_folder.hpp"

namespace recre::gouter {

inline const Materials& realMaterials() {
  static const Content content = valueOf(loadContent(platform::openFolder("games/gouter/data")));
  return content.materials;
}

inline void paintBox(Image& image, Area area, Color color) {
  for (int y = area.y; y < area.bottom(); ++y) {
    for (int x = area.x; x < area.right(); ++x) image.set(x, y, color);
  }
}

// "code file path name=value…", for each problem.
inline std::vector<std::string> told(const std::vector<Problem>& problems) {
  std::vector<std::string> lines;
  for (const auto& [code, file, path, parameters] : problems) {
    std::string& line = lines.emplace_back(code);
    line.append(" ").append(file).append(path.empty() ? "" : " ").append(path);
    for (const auto& [name, value] : parameters) line.append(" ").append(name).append("=").append(value);
  }
  return lines;
}

struct SampleFolder {
  static constexpr Color sponge = rgb(0xF2C46D);
  static constexpr Color plate = rgb(0x8899AA);

  // A block of sponge, from (20, 60) to (108, 90), on a plate.
  SampleFolder() {
    paintBox(mask, {20, 60, 88, 30}, sponge);
    paintBox(mask, {10, 90, 108, 4}, plate);
  }

  [[nodiscard]] Loaded<Map> load() const {
    std::string sheet;
    for (const auto& [key, value] : keys)
      sheet.append(sheet.empty() ? "{\"" : ",\"").append(key).append("\":").append(value);
    std::map<std::string, std::optional<std::string>> all = files;
    all.emplace("map.json", sheet + "}");
    all.emplace("terrain.png", encodeSmallPng(mask));
    return loadMap([&](const std::string& name) { return DataFile{name, all[name]}; }, realMaterials());
  }

  Image mask{128, 100, rgb(0x000000)};
  std::map<std::string, std::string> keys = {
      {"id", R"("sample")"},       {"name", R"("Sample")"},
      {"size", "[128, 100]"},      {"spawns", "[[30, 30], [100, 30]]"},
      {"cherrySpawn", "[64, 10]"}, {"custard", R"({"startY": 98, "speed": 0.1, "finalRushSpeed": 0.2})"}};
  std::map<std::string, std::optional<std::string>> files;  // In place of those made from the above.
};

}  // namespace recre::gouter
