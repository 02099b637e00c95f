// The first era: 16 pixels to a cell, enlarged by a whole factor.
#pragma once

#include "games/gardiens/view/style.hpp"

namespace recre::gardiens::pixel {

std::unique_ptr<Style> makePixelStyle(std::shared_ptr<const Art> art, std::shared_ptr<const Setup> setup);

}  // namespace recre::gardiens::pixel
