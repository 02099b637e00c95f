#include "games/gouter/party/packed_map.hpp"

#include <utility>

#include "games/gouter/terrain/run_length.hpp"

namespace recre::gouter {

SharedMap packMap(Map map) {
  const Terrain terrain = std::exchange(map.terrain, {});
  return std::make_shared<const PackedMap>(
      PackedMap{std::move(map), terrain.width(), terrain.height(), packRuns(terrain.pixels())});
}

Map unpackMap(const PackedMap& packed) {
  Map map = packed.sheet;
  const size_t count = static_cast<size_t>(packed.width) * packed.height;
  map.terrain = Terrain(packed.width, packed.height, unpackRuns(packed.runs, count).value());
  return map;
}

}  // namespace recre::gouter
