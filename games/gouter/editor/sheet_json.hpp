// Writes map.json, for a mask in the colours of `paletteOf`.
#pragma once

#include <string>

#include "engine/core/json.hpp"
#include "games/gouter/rules/map.hpp"

namespace recre::gouter {

Json sheetJson(const Map& map, const Materials& materials);

// A line for each key, for whoever goes on by hand.
std::string sheetText(const Map& map, const Materials& materials);

}  // namespace recre::gouter
