// The pictures behind the motes' sprites. They hold no colour: each style inks them in its own way.
#pragma once

#include "engine/core/image.hpp"

namespace recre::duel {

// Four by four, in the order of `MoteShape`. Red is the depth into the shape, whose edge is at a quarter.
// Green is its lighting, a half being neutral.
Image moteAtlas();

// Three tiling noises, one in each channel.
Image moteGrain();

}  // namespace recre::duel
