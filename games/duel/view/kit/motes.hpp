// The small things of the air, for one frame. The style draws each as a soft sprite or as a lit solid, or
// leaves it out: toys have no Smoke or Mist.
#pragma once

#include <vector>

#include <glm/vec3.hpp>

#include "engine/core/color.hpp"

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

struct Mote {
  MoteShape shape{};
  glm::vec3 at{};
  float size = 0.2F;            // Across, in cells.
  Color color = rgb(0xffffff);  // Its alpha fades a sprite, and shrinks a solid.
  float roll = 0;
  glm::vec3 streak{};  // It is stretched along this. A Ring lies flat.
};

using Motes = std::vector<Mote>;

}  // namespace recre::duel
