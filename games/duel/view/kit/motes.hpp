// The small things of the air, for one frame. The style draws each as a soft sprite or as a lit solid, or
// leaves it out: toys have no Smoke or Mist.
#pragma once

#include <array>
#include <cmath>
#include <string_view>
#include <vector>

#include <glm/vec3.hpp>

#include "engine/core/color.hpp"
#include "games/duel/view/kit/look.hpp"

namespace recre::duel {

enum class MoteShape : uint8_t {
  Glow,
  Flame,
  Smoke,
  Mist,
  Puff,
  Spark,
  Star,
  Ember,
  Crystal,
  Drop,
  Bubble,
  Leaf,
  Ring
};
inline constexpr std::array<std::string_view, 13> moteShapeIds = {
    "glow",  "flame",   "smoke", "mist",   "puff", "spark", "star",
    "ember", "crystal", "drop",  "bubble", "leaf", "ring"};

struct Mote {
  MoteShape shape{};
  glm::vec3 at{};
  float size = 0.2F;            // Across, in cells.
  Color color = rgb(0xffffff);  // Its alpha fades a sprite, and shrinks a solid.
  float roll = 0;
  glm::vec3 streak{};  // It is longer by this, and points that way. A Ring lies flat.
};

using Motes = std::vector<Mote>;

// The time to move fire and magic by: in the toy styles it ticks 15 times a second.
inline double effectSeconds(Style style, double seconds) {
  constexpr double ticksPerSecond = 15;
  return isToy(style) ? std::floor(seconds * ticksPerSecond) / ticksPerSecond : seconds;
}

}  // namespace recre::duel
