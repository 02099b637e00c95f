// terrain.png, once decoded: each exact colour is a material.
#pragma once

#include <string>

#include "engine/core/image.hpp"
#include "games/gouter/formats/map/sheet.hpp"

namespace recre::gouter {

// Pixels that are more than half transparent are empty. Problems name `file`.
Loaded<Terrain> readMask(const Image& mask, const MapSheet& sheet, const std::string& file);

// In the colours of `paletteOf`.
Image maskOf(const Terrain& terrain, const Materials& materials);

}  // namespace recre::gouter
