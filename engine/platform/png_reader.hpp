// Users' PNG files, through libspng.
#pragma once

#include "engine/core/data_file.hpp"
#include "engine/core/image.hpp"
#include "engine/core/problem.hpp"

namespace recre::platform {

inline constexpr size_t largestPngBytes = size_t{32} * 1024 * 1024;
inline constexpr int longestPngSide = 4096;

// Of any colour type and depth, interlaced or not. Gamma and profiles are ignored, so colours stay exact.
Loaded<Image> decodePng(const DataFile& file);

}  // namespace recre::platform
