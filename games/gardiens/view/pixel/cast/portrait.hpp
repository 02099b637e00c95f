// Characters for the page, on a transparent ground and at their own size.
#pragma once

#include <vector>

#include "engine/core/image.hpp"
#include "games/gardiens/view/look.hpp"

namespace recre::gardiens::pixel {

// Without the marks that only the stage understands.
Image forPage(Image image);

// Cropped to its pixels.
Image paintPortrait(const Look& look);

// One loop of its gait. The frames have one size, with the feet at the middle of the bottom edge.
std::vector<Image> paintParade(const Look& look);

}  // namespace recre::gardiens::pixel
