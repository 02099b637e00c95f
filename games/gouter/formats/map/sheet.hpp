// map.json: all of a map but its pixels.
#pragma once

#include <string>
#include <vector>

#include "engine/core/field.hpp"
#include "games/gouter/rules/map.hpp"

namespace recre::gouter {

inline constexpr int mapFormat = 1;

// The files of a map's folder. The last two may be missing.
namespace map_file {
inline constexpr const char* sheet = "map.json";
inline constexpr const char* terrain = "terrain.png";
inline constexpr const char* background = "background.png";
inline constexpr const char* thumb = "thumb.png";
}  // namespace map_file

inline constexpr Range mapWidths = {64, 4096, Unit::Pixels};
inline constexpr Range mapHeights = {64, 2048, Unit::Pixels};
inline constexpr size_t mostSpawns = 32;
inline constexpr size_t longestMapName = 60;

struct Swatch {
  Color color;
  MaterialId material = material::empty;
};

struct MapSheet {
  Map map;  // Its terrain has no pixels.
  int width = 0;
  int height = 0;
  std::vector<Swatch> palette;
};

// Each material in its own colour, and black for the void.
std::vector<Swatch> paletteOf(const Materials& materials);

std::string hexOf(Color color);  // "#F2C46D"

// A draft may lack its name and its spawns.
enum class Finish { Draft, Playable };

void describeMap(Field root, MapSheet& sheet, const Materials& materials, Finish finish);
Loaded<MapSheet> readMapSheet(const DataFile& file, const Materials& materials,
                              Finish finish = Finish::Playable);

}  // namespace recre::gouter
