// What the scenery is made of, and the brushwork that shows it.
#pragma once

#include <vector>

#include "engine/core/image.hpp"

namespace recre::gardiens::cartoon {

enum class Stuff : uint8_t { Plain, Leaves, Needles, Masonry, Tiles, Planks, Rock, Thatch, Cliff };

// One picture for each stuff, which repeats every two cells. Red lightens the paint and green turns it
// towards the sun; 128 does neither.
std::vector<Image> paintPatterns();

}  // namespace recre::gardiens::cartoon
