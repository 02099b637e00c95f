// The hand and the paper, as one picture that repeats.
#pragma once

#include "engine/core/image.hpp"

namespace recre::gouter {

// Red and green are two slow noises, which make lines stray. Blue is the strokes of a crayon, and alpha the
// tooth of the paper. Each is a half on average.
Image paintGrain();

}  // namespace recre::gouter
