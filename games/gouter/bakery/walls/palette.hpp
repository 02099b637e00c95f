#pragma once

#include "engine/core/image.hpp"

namespace recre::gouter {

// The opaque `picture` in at most `count` colours, without dithering.
Image withFewColors(Image picture, int count);

}  // namespace recre::gouter
