// The backgrounds of the built-in maps: a giants' world, seen by someone the size of a sweet.
#pragma once

#include <optional>
#include <string_view>

#include "engine/core/image.hpp"

namespace recre::gouter {

// 1600 × 900 and opaque, in few enough colours for a small indexed PNG. Empty for a map without a setting.
std::optional<Image> paintWall(std::string_view mapId);

}  // namespace recre::gouter
