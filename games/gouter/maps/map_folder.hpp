// Reads a map's folder. Native only: the host alone decodes PNG files.
#pragma once

#include "engine/core/data_file.hpp"
#include "engine/core/image.hpp"
#include "engine/core/problem.hpp"
#include "games/gouter/rules/map.hpp"

namespace recre::gouter {

// The folder holds map.json and terrain.png and, if wanted, background.png and thumb.png.
Loaded<Map> loadMap(const DataFolder& folder, const Materials& materials);

Loaded<Image> decodePng(const DataFile& file);

}  // namespace recre::gouter
