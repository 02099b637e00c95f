// What both of the brawler's fuzz targets play on.
#pragma once

#include "engine/platform/files.hpp"
#include "games/gouter/formats/content.hpp"
#include "games/gouter/rules/map.hpp"
#include "games/gouter/view/show/effects.hpp"

namespace recre::gouter {

inline constexpr const char* dataFolder = "games/gouter/data/";

inline const Content& shippedContent() {
  static const Content content = loadContent(platform::openFolder(dataFolder)).value.value();
  return content;
}

inline const Effects& shippedEffects() {
  static const Effects effects = loadEffects(platform::openFolder(dataFolder)).value.value();
  return effects;
}

// A stripe of each material on a plate, so narrow that fighters meet at once.
inline Map stripedCake() {
  Map map = {.id = "stripes",
             .name = {"Rayures", "Stripes"},
             .terrain = Terrain(256, 192),
             .spawns = {{60, 70}, {110, 70}, {150, 70}, {200, 70}},
             .cherrySpawn = {128, 70},
             .custard = {188, 0.1, 0.1}};
  int x = 16;
  for (MaterialId id = material::sponge; shippedContent().materials[id].exists; ++id, x += 28)
    map.terrain.paint({x, 100, 240 - x, 50}, id);
  map.terrain.paint({0, 150, 256, 12}, material::plate);
  return map;
}

}  // namespace recre::gouter
