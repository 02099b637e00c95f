// The light and the air of a scene. Colours are factors, where 1 leaves a colour as it was painted.
#pragma once

#include <array>

#include "engine/gfx/model/lens.hpp"

namespace recre::gfx {

inline glm::vec3 factorsOf(Color color) { return glm::vec3{color.r, color.g, color.b} / 255.0F; }

// Four point lights, laid out so that a material can work them all out at once.
struct LightBank {
  glm::mat4 places{0};  // Its columns are the four X, the four Y, the four Z and the four 1 / reach².
  glm::mat4 lights{0};  // Its columns are the four lights.

  // It fades to nothing at `reach`.
  void set(int slot, glm::vec3 at, glm::vec3 light, float reach) {
    for (int axis = 0; axis < 3; ++axis) places[axis][slot] = at[axis];
    places[3][slot] = 1 / (reach * reach);
    lights[slot] = {light, 0};
  }
};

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
  glm::vec3 breeze{0};  // A wind that has a way.
  float wetness = 0;
  std::array<LightBank, 2> banks{};
};

// A pool of light on the ground. Any number of them cost one texture read.
struct Lamp {
  glm::vec2 at{};  // X and Z.
  float radius = 1;
  glm::vec3 light{1};
};

}  // namespace recre::gfx
