// Leaves, as cut-outs that face the camera and take the light as if they were round.
#pragma once

#include "games/gardiens/view/cartoon/kit/model.hpp"

namespace recre::gardiens::cartoon {

// From the underside of a form to its top.
struct Hues {
  Color low;
  Color high;
};

// A ball of leaves, in the picture's plane.
struct Puff {
  glm::vec2 centre{};
  float radius = 0;
};

// A cloud of `puffs` round `heart`, given from the farthest to the nearest.
void addCrown(Workbench& bench, glm::vec3 heart, const std::vector<Puff>& puffs, Hues hues, uint32_t seed);

// One tier of a conifer, `size` wide and high in the picture, from the middle of its hem.
void addTier(Workbench& bench, glm::vec3 hem, glm::vec2 size, Hues hues, uint32_t seed);

// A pointed leaf with no outline, from `foot` to a step `tip` across the picture.
void addBlade(Workbench& bench, glm::vec3 foot, glm::vec2 tip, float width, Hues hues);

// An outline for `Workbench::panel` that faces the camera.
inline gfx::Placing facingEyeAt(glm::vec3 at, float roll = 0) {
  return {.at = at, .pitch = -cameraPitch, .roll = roll};
}

}  // namespace recre::gardiens::cartoon
