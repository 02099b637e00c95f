// The hilltop that the board lies on, and the rule that keeps its trees out of the way. Free of GL.
//
// The forest is laid out round a board of 8, with its ground at height 0, and grows with a larger one.
#pragma once

#include <glm/mat4x4.hpp>
#include <glm/vec2.hpp>
#include <glm/vec3.hpp>

namespace recre::duel {

// The flat top is an oblong with round corners. This is its half width, from west to east.
inline constexpr float hilltop = 6;

// In the forest's own measures. `outward` is the half width of such an oblong.
float outwardOf(glm::vec2 place);
glm::vec3 onTheHill(glm::vec2 place);
// Bearings are like a camera's yaw.
glm::vec3 onTheHill(float bearing, float outward);
// Straight down the slope, until the ground is lower by `drop`.
glm::vec3 downhillFrom(glm::vec3 place, float drop);

// Something tall, as the cone or the cylinder that holds it.
struct Bulk {
  glm::vec3 foot{};
  float height = 1;
  float footRadius = 0;
  float topRadius = 0;
};

struct Clearing {
  glm::vec2 half{4};  // Of the cells, along X and Z.

  [[nodiscard]] float scale() const;
  [[nodiscard]] glm::mat4 toWorld() const;
  [[nodiscard]] glm::vec3 toWorld(glm::vec3 place) const;

  // How much of its height `bulk` may keep, so as to hide no cell from `eye`. It changes smoothly as the eye
  // moves. All is in the world's measures.
  [[nodiscard]] float headroomOf(const Bulk& bulk, glm::vec3 eye) const;
};

}  // namespace recre::duel
