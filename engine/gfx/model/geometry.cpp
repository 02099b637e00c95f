#include "engine/gfx/model/geometry.hpp"

#include <algorithm>
#include <cmath>
#include <map>

#include <glm/geometric.hpp>
#include <glm/gtc/matrix_inverse.hpp>
#include <glm/mat3x3.hpp>

namespace recre::gfx {
namespace {

uint8_t byteOf(float share) { return static_cast<uint8_t>(std::lround(255 * std::clamp(share, 0.0F, 1.0F))); }

void appendTriangles(std::vector<uint32_t>& whole, const std::vector<uint32_t>& part, uint32_t firstVertex,
                     bool turnsOver) {
  for (size_t corner = 0; corner < part.size(); corner += 3) {
    whole.push_back(firstVertex + part[corner]);
    whole.push_back(firstVertex + part[corner + (turnsOver ? 2 : 1)]);
    whole.push_back(firstVertex + part[corner + (turnsOver ? 1 : 2)]);
  }
}

// For each vertex, the first one at its position.
std::vector<uint32_t> weldsOf(const Geometry& geometry) {
  constexpr float stepsPerUnit = 4096;
  std::map<std::array<long, 3>, uint32_t> firstAt;
  std::vector<uint32_t> welds;
  for (const Vertex& vertex : geometry.vertices) {
    const glm::vec3 steps = vertex.position * stepsPerUnit;
    const std::array place = {std::lround(steps.x), std::lround(steps.y), std::lround(steps.z)};
    welds.push_back(firstAt.try_emplace(place, static_cast<uint32_t>(welds.size())).first->second);
  }
  return welds;
}

}  // namespace

std::array<int8_t, 4> packNormal(glm::vec3 direction) {
  const glm::vec3 bytes = direction * (127 / std::max(glm::length(direction), 1e-12F));
  return {static_cast<int8_t>(bytes.x), static_cast<int8_t>(bytes.y), static_cast<int8_t>(bytes.z), 0};
}

glm::vec3 normalOf(const Vertex& vertex) {
  return glm::vec3{vertex.normal[0], vertex.normal[1], vertex.normal[2]} / 127.0F;
}

void Geometry::addQuad(const std::array<Vertex, 4>& corners, bool castsShadow) {
  const auto first = static_cast<uint32_t>(vertices.size());
  vertices.insert(vertices.end(), corners.begin(), corners.end());
  for (const uint32_t corner : {0, 1, 2, 0, 2, 3})
    (castsShadow ? casting : shadowless).push_back(first + corner);
}

glm::mat4 matrixOf(const Placing& placing) {
  glm::mat3 axes{1};
  const auto turn = [&axes](int from, int toward, float radians) {
    if (radians == 0) return;
    const glm::vec3 turned = axes[from] * std::cos(radians) + axes[toward] * std::sin(radians);
    axes[toward] = axes[toward] * std::cos(radians) - axes[from] * std::sin(radians);
    axes[from] = turned;
  };
  turn(2, 0, placing.yaw);
  turn(1, 2, placing.pitch);
  turn(0, 1, placing.roll);
  return {glm::vec4{axes[0] * placing.size.x, 0}, glm::vec4{axes[1] * placing.size.y, 0},
          glm::vec4{axes[2] * placing.size.z, 0}, glm::vec4{placing.at, 1}};
}

Geometry painted(Geometry shape, const Paint& paint) {
  for (Vertex& vertex : shape.vertices) {
    vertex.color = paint.color;
    vertex.glow = byteOf(paint.glow);
    vertex.gloss = byteOf(paint.gloss);
    vertex.sway = byteOf(paint.sway);
    vertex.bone = paint.bone;
    vertex.layer = paint.layer;
  }
  if (!paint.castsShadow) {
    appendTriangles(shape.shadowless, shape.casting, 0, false);
    shape.casting.clear();
  }
  return shape;
}

void append(Geometry& whole, const Geometry& part, const glm::mat4& place) {
  const auto first = static_cast<uint32_t>(whole.vertices.size());
  const glm::mat3 turnsNormals = glm::inverseTranspose(glm::mat3{place});
  for (Vertex vertex : part.vertices) {
    vertex.position = place * glm::vec4{vertex.position, 1};
    vertex.normal = packNormal(turnsNormals * normalOf(vertex));
    whole.vertices.push_back(vertex);
  }
  const bool mirrors = glm::determinant(glm::mat3{place}) < 0;
  appendTriangles(whole.casting, part.casting, first, mirrors);
  appendTriangles(whole.shadowless, part.shadowless, first, mirrors);
}

void smoothNormals(Geometry& geometry) {
  const std::vector<uint32_t> welds = weldsOf(geometry);
  std::vector<glm::vec3> sums(welds.size(), glm::vec3{0});
  for (const auto* list : {&geometry.casting, &geometry.shadowless}) {
    for (size_t corner = 0; corner < list->size(); ++corner) {
      const auto positionAfter = [&](size_t steps) {
        return geometry.vertices[(*list)[corner - corner % 3 + (corner + steps) % 3]].position;
      };
      const glm::vec3 forward = positionAfter(1) - positionAfter(0);
      const glm::vec3 back = positionAfter(2) - positionAfter(0);
      const glm::vec3 face = glm::cross(forward, back);
      const float area = glm::length(face);
      // Weighed by its angle, a face counts the same however it was cut into triangles.
      if (area > 0) sums[welds[(*list)[corner]]] += face * (std::atan2(area, glm::dot(forward, back)) / area);
    }
  }
  for (size_t index = 0; index < welds.size(); ++index)
    geometry.vertices[index].normal = packNormal(sums[welds[index]]);
}

Geometry outlined(Geometry shape, Color ink, float width) {
  Geometry hull = shape;
  smoothNormals(hull);
  const auto first = static_cast<uint32_t>(shape.vertices.size());
  for (Vertex vertex : hull.vertices) {
    vertex.color = ink;
    vertex.glow = 0;
    vertex.ink = std::max<uint8_t>(1, byteOf(width / 2));
    shape.vertices.push_back(vertex);
  }
  appendTriangles(shape.shadowless, hull.casting, first, true);
  appendTriangles(shape.shadowless, hull.shadowless, first, true);
  return shape;
}

}  // namespace recre::gfx
