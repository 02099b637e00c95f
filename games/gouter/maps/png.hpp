// A map's PNG files, through libspng.
#pragma once

#include <string>

#include "engine/core/image.hpp"
#include "engine/platform/png_reader.hpp"

namespace recre::gouter {

using platform::decodePng;
using platform::largestPngBytes;

// As small as it can be without loss: indexed when the image has few enough colours.
std::string encodeSmallPng(const Image& image);

}  // namespace recre::gouter
