// A cake as it is served: map.json and terrain.png, read and checked.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "engine/core/text.hpp"
#include "engine/core/vec2.hpp"
#include "games/gouter/terrain/terrain.hpp"

namespace recre::gouter {

enum class Modifier : uint8_t { Wind, RandomCracks };
inline constexpr std::array<std::string_view, 2> modifierIds = {"wind", "random-cracks"};

// Speeds are in pixels a second over the usual round. Another length scales them.
struct Custard {
  static constexpr double usualRoundSeconds = 180;
  static constexpr double rushStartSeconds = 150;

  double startY = 1000;
  double speed = 2.5;
  double finalRushSpeed = 8;

  // In pixels, that far into the usual round.
  [[nodiscard]] double riseAt(double seconds) const {
    const double calm = std::min(seconds, rushStartSeconds);
    return speed * calm + finalRushSpeed * (seconds - calm);
  }
  [[nodiscard]] double finalY() const { return startY - riseAt(usualRoundSeconds); }
};

struct ItemDrops {
  double minSeconds = 6;
  double maxSeconds = 12;
  double candle = 3;  // Weights.
  double smarties = 2;
  double whisk = 1;
};

struct Map {
  std::string id;
  Text name;
  Terrain terrain;           // Nothing in it is loose.
  std::vector<Vec2> spawns;  // In the open, above ground. There may be fewer than players.
  Vec2 cherrySpawn{};
  Custard custard;
  ItemDrops items;
  std::string music = "birthday-flute";
  std::vector<Modifier> modifiers;
};

}  // namespace recre::gouter
