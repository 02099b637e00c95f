// Whether a cake can be played on. The host's loader and the editor ask the same questions.
#pragma once

#include <string>
#include <vector>

#include "games/gouter/formats/map/sheet.hpp"
#include "games/gouter/terrain/settle.hpp"

namespace recre::gouter {

// Stretches of one material, counted row by row. It bounds what a map costs to send and to collide with.
inline constexpr int mostMapRuns = 150000;

// As problems will show them.
struct MapFileNames {
  std::string sheet = map_file::sheet;
  std::string terrain = map_file::terrain;
};

struct Inspection {
  Report report;  // A problem that has a place gives it as the parameters `x` and `y`.
  std::vector<Fall> falls;
};

// Lets what is loose in `map` fall, then checks what is left.
Inspection settleAndInspect(Map& map, const MapFileNames& files = {});

}  // namespace recre::gouter
