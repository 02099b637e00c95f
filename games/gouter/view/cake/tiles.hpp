// What each material looks like: a square that repeats over the cake.
#pragma once

#include <vector>

#include "engine/core/image.hpp"
#include "games/gouter/terrain/material.hpp"

namespace recre::gouter {

inline constexpr int tileSide = 192;  // In pixels of cake.

// Those that have a tile, in the order of the tiles: the plate, and up to fifteen others.
std::vector<MaterialId> tiledMaterials(const Materials& materials);

// In the material's colour, with the pattern that its `texture` names; plain when there is no such pattern.
// Alpha is not opacity but finish: 0 is matt, a half is glossy, and 1 is glossy and lets the light through.
Image paintTile(const Material& material);

}  // namespace recre::gouter
