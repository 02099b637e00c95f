#include "engine/gfx/model/ray.hpp"

#include <algorithm>

#define GLM_ENABLE_EXPERIMENTAL
#include <glm/gtx/intersect.hpp>

namespace recre::gfx {

glm::vec3 atHeight(const Ray& ray, float height) {
  constexpr float leastDescent = 0.01;
  glm::vec3 point = ray.at((ray.origin.y - height) / std::max(-ray.direction.y, leastDescent));
  point.y = height;
  return point;
}

std::optional<float> distanceTo(const Ray& ray, const Geometry& geometry, const glm::mat4& place,
                                std::span<const glm::mat4> bones) {
  std::vector<glm::vec3> points;
  points.reserve(geometry.vertices.size());
  for (const Vertex& vertex : geometry.vertices) {
    const glm::vec4 atRest{vertex.position, 1};
    points.emplace_back(place * (bones.empty() ? atRest : bones[vertex.bone] * atRest));
  }

  std::optional<float> nearest;
  for (const auto* list : {&geometry.casting, &geometry.shadowless}) {
    for (size_t corner = 0; corner < list->size(); corner += 3) {
      glm::vec2 within{};
      float distance = 0;
      const bool meets = glm::intersectRayTriangle(ray.origin, ray.direction, points[(*list)[corner]],
                                                   points[(*list)[corner + 1]], points[(*list)[corner + 2]],
                                                   within, distance);
      if (meets && distance >= 0) nearest = std::min(distance, nearest.value_or(distance));
    }
  }
  return nearest;
}

}  // namespace recre::gfx
