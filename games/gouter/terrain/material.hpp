// What a cake is made of, as data/materials.json describes it.
#pragma once

#include <array>
#include <cstdint>
#include <string>

#include "engine/core/color.hpp"
#include "engine/core/text.hpp"

namespace recre::gouter {

using MaterialId = uint8_t;

// Maps store these numbers.
namespace material {
inline constexpr MaterialId empty = 0;
inline constexpr MaterialId sponge = 1;
inline constexpr MaterialId chocolate = 2;
inline constexpr MaterialId whippedCream = 3;
inline constexpr MaterialId jelly = 4;
inline constexpr MaterialId biscuit = 5;
inline constexpr MaterialId caramel = 6;
inline constexpr MaterialId wool = 7;
inline constexpr MaterialId soggySponge = 8;
inline constexpr MaterialId plate = 255;  // No op changes it, and all the rest hangs from it.
}  // namespace material

struct Material {
  bool exists = false;
  Text name;
  int hardness = 0;  // From 1 to 10. A carve needs at least as much power.
  double friction = 0.6;
  double restitution = 0;
  double density = 1;
  bool isFlammable = false;
  double pace = 1;  // Multiplies the speed of whoever walks on it.
  double sagPixelsPerSecond = 0;
  bool isBrittle = false;      // A blow sends cracks through it.
  bool carriesShocks = false;  // A blast shakes whoever stands on it, further off.
  Color color;
  std::string texture;
  std::string particles;
  std::string sound;
};

using Materials = std::array<Material, 256>;  // By id.

}  // namespace recre::gouter
