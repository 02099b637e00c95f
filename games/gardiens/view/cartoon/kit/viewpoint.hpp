// The cartoon camera has no perspective and never turns, so models are made for its one point of view.
#pragma once

#include <cmath>

#include <glm/geometric.hpp>
#include <glm/vec2.hpp>
#include <glm/vec3.hpp>

namespace recre::gardiens::cartoon {

inline constexpr float cameraPitch = 0.85;
inline constexpr glm::vec3 towardEye{0, 0.7512804F, 0.6599831F};
inline constexpr glm::vec3 pictureUp{0, towardEye.z, -towardEye.y};

// How much ground a height of one cell hides, northwards.
inline constexpr float hiddenPerHeight = towardEye.z / towardEye.y;

// In cells, to the right and up.
inline glm::vec2 inPicture(glm::vec3 point) { return {point.x, glm::dot(point, pictureUp)}; }

// A step across the picture, and `depth` towards the eye.
inline glm::vec3 facingEye(glm::vec2 step, float depth = 0) {
  return glm::vec3{step.x, 0, 0} + pictureUp * step.y + towardEye * depth;
}

// Anticlockwise from the right.
inline glm::vec2 wayOf(float radians) { return {std::cos(radians), std::sin(radians)}; }

}  // namespace recre::gardiens::cartoon
