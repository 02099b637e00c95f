// What a player sees at one moment.
#pragma once

#include <cstdint>
#include <map>
#include <vector>

#include "games/gouter/rules/event.hpp"
#include "games/gouter/rules/snapshot.hpp"
#include "games/gouter/terrain/terrain.hpp"

namespace recre::gouter {

struct Sight {
  uint32_t serving = 0;  // Changes when the terrains are replaced whole, which restarts their revisions.
  Terrain terrain;
  Terrain untouched;                // As the round began: holes show its inside.
  std::map<BlockId, Patch> blocks;  // The pixels of those that are falling.
  Snapshot scene;
  Events news;            // Since the frame before.
  std::vector<Seat> own;  // Played on this screen; none for someone who watches.
};

}  // namespace recre::gouter
