// Pixels as they travel: runs of one material.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "games/gouter/terrain/material.hpp"

namespace recre::gouter {

// How many pixels, from the first, are of its material. There must be one.
size_t lengthOfRun(std::span<const MaterialId> pixels);

std::vector<uint8_t> packRuns(std::span<const MaterialId> pixels);

// Empty unless the runs give exactly `count` pixels.
std::optional<std::vector<MaterialId>> unpackRuns(std::span<const uint8_t> runs, size_t count);

}  // namespace recre::gouter
