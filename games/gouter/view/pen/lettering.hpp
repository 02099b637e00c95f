// Felt capitals: A to Z with French accents, digits, and ! ? + - . , ' : / ×
#pragma once

#include <string_view>
#include <vector>

#include "games/gouter/view/pen/paths.hpp"

namespace recre::gouter {

// The strokes of a line of UTF-8 text, `height` pixels high and centred on (0, 0), its letters hopping a
// little. Small letters become capitals, and any other sign leaves a space.
std::vector<Path> lettering(std::string_view text, double height);

}  // namespace recre::gouter
