// The game's own data, and small levels made to order.
#pragma once

#include <filesystem>
#include <functional>

#include "games/gardiens/tests/support/shipped.hpp"
#include "games/gardiens/view/art.hpp"
#include "games/gardiens/view/style.hpp"

namespace recre::gardiens::fixtures {

inline const std::shared_ptr<const Art>& art() {
  static const auto loaded = loadArt(shippedFolder(), shippedContent().numbers).value.value();
  return loaded;
}

inline std::shared_ptr<const Setup> setupOf(const DataFile& level) {
  return loadScenario(shippedContent(), level).value.value().setup;
}

inline std::vector<std::shared_ptr<const Setup>> builtInLevels() {
  std::vector<std::shared_ptr<const Setup>> setups;
  for (const auto& entry : std::filesystem::directory_iterator("games/gardiens/data/levels")) {
    setups.push_back(setupOf(platform::readFile(entry.path())));
  }
  return setups;
}

// A 24 × 14 arena with a bend, a slant, a pond and a lantern, after `change`.
inline std::shared_ptr<const Setup> meadow(const std::function<void(Level&)>& change = {}) {
  Level level = setupOf(shippedFolder()(levelPath("arene-pixel")))->level;
  level.width = 24;
  level.height = 14;
  level.path = {{-1.5, 3.5}, {8.5, 3.5}, {8.5, 7.5}, {11.5, 10.5}, {20.5, 10.5}};
  level.castle = {21.9, 10.5};
  level.pedestals = {{6, 6}, {12, 7}};
  level.bonusPedestals = {{16, 8}};
  level.ponds = {{{4, 10.5}, 1.8}};
  level.lanterns = {{4, 2.4}};
  level.gold = 1000;
  if (change) change(level);
  return std::make_shared<const Setup>(shippedContent().numbers, level);
}

}  // namespace recre::gardiens::fixtures
