#include "engine/gfx/model/facets.hpp"

#include <cstddef>
#include <cstdint>

#include <glm/geometric.hpp>

namespace recre::gfx {

Geometry faceted(const Geometry& smooth) {
  Geometry cut;
  for (size_t first = 0; first < smooth.casting.size(); first += 3) {
    const auto corner = [&](size_t index) { return smooth.vertices[smooth.casting[first + index]]; };
    const glm::vec3 face =
        glm::cross(corner(1).position - corner(0).position, corner(2).position - corner(0).position);
    for (size_t index = 0; index < 3; ++index) {
      cut.casting.push_back(static_cast<uint32_t>(cut.vertices.size()));
      cut.vertices.push_back(corner(index));
      cut.vertices.back().normal = packNormal(face);
    }
  }
  return cut;
}

}  // namespace recre::gfx
