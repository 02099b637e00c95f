// Reads a map's folder. Native only: the host alone decodes PNG files.
#pragma once

#include <filesystem>

#include "engine/core/data_file.hpp"
#include "engine/core/problem.hpp"
#include "games/gouter/maps/png.hpp"
#include "games/gouter/rules/map.hpp"

namespace recre::gouter {

// Finds files whatever the case of their names, and reads them up to `largestPngBytes`.
DataFolder openMapFolder(const std::filesystem::path& folder);

// The folder holds map.json and terrain.png and, if wanted, background.png and thumb.png.
Loaded<Map> loadMap(const DataFolder& folder, const Materials& materials);

// The same from the disk, with advice on the pictures there that are not read for their names.
Loaded<Map> loadMapIn(const std::filesystem::path& folder, const Materials& materials);

// The files are read, but the cake is as it was drawn: it may not be playable.
Loaded<Map> loadMapAsDrawn(const DataFolder& folder, const Materials& materials);

}  // namespace recre::gouter
