// A map as the host keeps it between rounds: some tens of kilobytes, rather than megabytes.
#pragma once

#include <cstdint>
#include <memory>
#include <vector>

#include "games/gouter/rules/map.hpp"

namespace recre::gouter {

struct PackedMap {
  Map sheet;  // Less its terrain.
  int width = 0;
  int height = 0;
  std::vector<uint8_t> runs;
};

using SharedMap = std::shared_ptr<const PackedMap>;
using MapList = std::vector<SharedMap>;

SharedMap packMap(Map map);
Map unpackMap(const PackedMap& packed);

}  // namespace recre::gouter
