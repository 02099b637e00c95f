// Points and attitudes in a 3D land, in cells and radians.
#pragma once

#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include "engine/core/vec2.hpp"
#include "engine/gfx/model/geometry.hpp"

namespace recre::gardiens::solid::actors {

using Place = glm::dvec3;

inline Place up(double height) { return {0, height, 0}; }
inline Place placeAt(Vec2 point, double height = 0) { return {point.x, height, point.y}; }
inline Vec2 groundOf(Place place) { return {place.x, place.z}; }

// The yaw that turns +Z that way.
inline double yawOf(Vec2 way) { return std::atan2(way.x, way.y); }

// `gfx::Placing`, in the precision of the game's clocks.
struct Attitude {
  Place at{};
  glm::dvec3 size{1};
  double yaw = 0;
  double pitch = 0;
  double roll = 0;

  [[nodiscard]] glm::mat4 matrix() const {
    const glm::vec3 turns{yaw, pitch, roll};
    return gfx::matrixOf({at, size, turns.x, turns.y, turns.z});
  }
};

}  // namespace recre::gardiens::solid::actors
