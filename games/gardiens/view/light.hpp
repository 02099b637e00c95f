#pragma once

#include "engine/core/color.hpp"
#include "engine/core/vec2.hpp"

namespace recre::gardiens {

// Each style draws it in its own way, and each ambiance says how much it shows. Lengths are in cells.
struct Light {
  Vec2 at{};
  double height = 0;
  double radius = 1;
  Color color;
  double strength = 1;  // 1 is a lantern.
};

}  // namespace recre::gardiens
