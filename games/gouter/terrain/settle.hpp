// What was drawn in mid-air falls before the cake is served.
#pragma once

#include <vector>

#include "games/gouter/terrain/terrain.hpp"

namespace recre::gouter {

struct Fall {
  std::vector<Area> runs;  // Of the piece, where it was.
  int pixels = 0;
};

// Only the largest pieces land. The others are crumbs.
inline constexpr size_t mostPiecesLanded = 32;

// Drops each loose piece straight down, and removes what lands on nothing. Returns them, largest first.
std::vector<Fall> settle(Terrain& terrain);

}  // namespace recre::gouter
