// Pixels as they travel: runs of one material.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "games/gouter/terrain/material.hpp"

namespace recre::gouter {

std::vector<uint8_t> packRuns(std::span<const MaterialId> pixels);

// Empty unless the runs give exactly `count` pixels.
std::optional<std::vector<MaterialId>> unpackRuns(std::span<const uint8_t> runs, size_t count);

}  // namespace recre::gouter
