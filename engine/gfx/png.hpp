// Native only.
#pragma once

#include <string>

#include "engine/core/image.hpp"

namespace recre::gfx {

// The bytes of a PNG file.
std::string encodePng(const Image& image);

}  // namespace recre::gfx
