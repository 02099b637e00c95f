// What a line of sight meets, for picking.
#pragma once

#include <optional>
#include <span>

#include "engine/gfx/model/geometry.hpp"

namespace recre::gfx {

struct Ray {
  glm::vec3 origin{};
  glm::vec3 direction{0, -1, 0};  // Of length 1.

  [[nodiscard]] glm::vec3 at(float distance) const { return origin + direction * distance; }
};

// Where it crosses a level plane. A ray that never comes down to it gives a far point on its way.
glm::vec3 atHeight(const Ray& ray, float height);

// How far it goes to the nearest triangle of `geometry`, posed by `bones` if any, then moved by `place`.
std::optional<float> distanceTo(const Ray& ray, const Geometry& geometry, const glm::mat4& place,
                                std::span<const glm::mat4> bones = {});

}  // namespace recre::gfx
