// The light and the air of a scene. Colours are factors, where 1 leaves a colour as it was painted.
#pragma once

#include "engine/gfx/model/lens.hpp"

namespace recre::gfx {

inline glm::vec3 factorsOf(Color color) { return glm::vec3{color.r, color.g, color.b} / 255.0F; }

// Materials read it as `world`, and decide what each number does.
struct Setting {
  Bounds reach{{-1, 0, -1}, {1, 2, 1}};  // All that casts or takes a shadow, or a lamp's light.
  double seconds = 0;
  glm::vec3 sunward{0, 1, 0};
  glm::vec3 sunlight{0.5};
  glm::vec3 skylight{0.5};
  glm::vec3 bounce{0.4};  // From the ground.
  glm::vec3 rim{0};
  glm::vec3 haze{1};
  float mist = 0;
  float wind = 0;
  float clouds = 0;
  float lamps = 1;  // How much the lamps show.
  float inkPixels = 2;
};

// A pool of light on the ground. Any number of them cost one texture read.
struct Lamp {
  glm::vec2 at{};  // X and Z.
  float radius = 1;
  glm::vec3 light{1};
};

}  // namespace recre::gfx
