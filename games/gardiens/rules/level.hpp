// A level, as read from its file. Positions are in cells: x to the right, y down, and (0, 0) at
// the top left of the play area.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "engine/core/text.hpp"
#include "engine/core/vec2.hpp"
#include "games/gardiens/rules/numbers.hpp"

namespace recre::gardiens {

enum class Era { Pixel, Cartoon, Voxel };
inline constexpr std::array<std::string_view, 3> eraNames = {"pixel", "cartoon", "voxel"};

enum class Ambiance { Golden, Dawn, Noon, Night };
inline constexpr std::array<std::string_view, 4> ambianceNames = {"doree", "aube", "midi", "nuit"};

enum class Difficulty { Tutorial, Easy, Normal };
inline constexpr std::array<std::string_view, 3> difficultyNames = {"didacticiel", "facile", "normal"};

enum class Lesson { Build, Launch, Upgrade };
inline constexpr std::array<std::string_view, 3> lessonNames = {"poser", "lancer", "ameliorer"};

// A place in `Level::pedestals`, then in `Level::bonusPedestals`.
enum class PedestalId : uint8_t {};

// Monster i enters `delaySeconds + i × spacingSeconds` after the wave is launched.
struct Group {
  MonsterKind kind{};
  int count = 1;
  double spacingSeconds = 1;
  double delaySeconds = 0;
  double strength = 1;  // Multiplies life.
};

using Wave = std::vector<Group>;

struct Pond {
  Vec2 centre{};
  double radius = 1;
};

struct Tutorial {
  std::vector<Lesson> lessons;
  std::vector<std::string> introduced;  // Ids of the guardians and monsters that get a card.
};

struct Level {
  std::string id;
  Text name;
  Text description;
  Era era = Era::Pixel;
  Ambiance ambiance = Ambiance::Golden;
  Difficulty difficulty = Difficulty::Normal;
  int width = 24;
  int height = 14;
  int gold = 0;
  std::vector<Vec2> path;  // From off the map to the castle's gate.
  std::vector<Vec2> pedestals;
  std::vector<Vec2> bonusPedestals;  // Asleep until a blessing wakes them, in this order.
  Vec2 castle{};                     // Its centre; the gate faces the end of the path.
  std::vector<Pond> ponds;
  std::vector<Vec2> lanterns;
  uint32_t scenerySeed = 1;
  double treeDensity = 0.05;
  // By guardian kind: the first wave it can be bought for, from 1. Empty: never offered.
  std::vector<std::optional<int>> arrivals;
  Tutorial tutorial;
  std::vector<Wave> waves;
  bool survival = false;
  bool powers = false;
  bool blessings = false;
  bool hero = false;
};

}  // namespace recre::gardiens
