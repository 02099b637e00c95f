// From a block's pixels to its shape, and back.
#pragma once

#include <vector>

#include "games/gouter/sim/arena.hpp"

namespace recre::gouter {

// The pixels on its surface, from its centre.
std::vector<Grain> rimOf(const Patch& patch);

// Rectangles of grid cells that lie inside it. None for a mere thread.
BlockShape shapeOf(const Patch& patch, int pixels, size_t rimPixels);

// The pixels that it covers as it now lies, with `margin` empty rows below.
Patch stamp(const Patch& patch, const Motion& motion, int margin);

// Fills the gaps of up to `glue` pixels between its underside and the cake. True if the two then touch.
bool glueDown(Patch& patch, const Terrain& terrain, int glue);

}  // namespace recre::gouter
