#include "engine/gfx/model/shapes.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

#include <glm/common.hpp>
#include <glm/geometric.hpp>

namespace recre::gfx {
namespace {

constexpr float halfTurn = std::numbers::pi_v<float>;

// `vertexAt(column, row)` lays the corners out; from the front, columns go right and rows go up.
template <typename VertexAt>
Geometry sheet(int columns, int rows, VertexAt vertexAt) {
  Geometry shape;
  for (int row = 0; row <= rows; ++row) {
    for (int column = 0; column <= columns; ++column) {
      Vertex vertex = vertexAt(column, row);
      vertex.uv = glm::vec2{column, rows - row} / glm::vec2{columns, rows};
      shape.vertices.push_back(vertex);
    }
  }
  const auto addUnlessFlat = [&shape](uint32_t first, uint32_t second, uint32_t third) {
    const auto at = [&shape](uint32_t index) { return shape.vertices[index].position; };
    if (at(first) == at(second) || at(second) == at(third) || at(third) == at(first)) return;
    shape.casting.insert(shape.casting.end(), {first, second, third});
  };
  for (int row = 0; row < rows; ++row) {
    for (int column = 0; column < columns; ++column) {
      const uint32_t below = row * (columns + 1) + column;
      const uint32_t above = below + columns + 1;
      addUnlessFlat(below, below + 1, above + 1);
      addUnlessFlat(below, above + 1, above);
    }
  }
  return shape;
}

// `front` lies on the +Z side.
Geometry sixTimes(const Geometry& front) {
  Geometry shape;
  for (const float quarters : {0.0F, 1.0F, 2.0F, 3.0F})
    append(shape, front, matrixOf({.yaw = quarters * halfTurn / 2}));
  for (const float quarters : {-1.0F, 1.0F})
    append(shape, front, matrixOf({.pitch = quarters * halfTurn / 2}));
  return shape;
}

// The last side ends exactly where the first began.
glm::vec2 aroundAt(int side, int sides) {
  const float angle = 2 * halfTurn * static_cast<float>(side % sides) / static_cast<float>(sides);
  return {std::sin(angle), std::cos(angle)};
}

}  // namespace

Geometry square() {
  return sheet(1, 1, [](int column, int row) {
    return Vertex{.position = {glm::vec2{column, row} - 0.5F, 0}, .normal = packNormal({0, 0, 1})};
  });
}

Geometry cube() {
  Geometry front;
  append(front, square(), matrixOf({.at = {0, 0, 0.5}}));
  return sixTimes(front);
}

Geometry roundedCube(float roundness, int cuts) {
  const float power = 2 / std::clamp(roundness, 0.05F, 1.0F);
  return sixTimes(sheet(cuts, cuts, [&](int column, int row) {
    const glm::vec3 onCube{glm::vec2{column, row} * (2.0F / static_cast<float>(cuts)) - 1.0F, 1};
    const glm::vec3 slope = glm::pow(glm::abs(onCube), glm::vec3{power - 1}) * glm::sign(onCube);
    return Vertex{.position = onCube * (0.5F / std::pow(glm::dot(slope, onCube), 1 / power)),
                  .normal = packNormal(slope)};
  }));
}

Geometry sphere(int sides) {
  const int rings = std::max(2, sides / 2);
  std::vector<glm::vec2> profile{{0, -0.5}};
  for (int ring = 1; ring < rings; ++ring)
    profile.push_back(aroundAt(ring, 2 * rings) * glm::vec2{0.5, -0.5});
  profile.emplace_back(0, 0.5);
  Geometry shape = lathe(profile, sides);
  for (Vertex& vertex : shape.vertices) vertex.normal = packNormal(vertex.position);
  return shape;
}

Geometry lathe(const std::vector<glm::vec2>& profile, int sides) {
  const int last = static_cast<int>(profile.size()) - 1;
  return sheet(sides, last, [&](int side, int row) {
    const glm::vec2 around = aroundAt(side, sides);
    const glm::vec2 point = profile[row];
    const glm::vec2 along = profile[std::min(row + 1, last)] - profile[std::max(row - 1, 0)];
    return Vertex{.position = {around.x * point.x, point.y, around.y * point.x},
                  .normal = packNormal({around.x * along.y, -along.x, around.y * along.y})};
  });
}

Geometry cylinder(int sides) {
  return lathe({{0, -0.5}, {0.5, -0.5}, {0.5, -0.5}, {0.5, 0.5}, {0.5, 0.5}, {0, 0.5}}, sides);
}

Geometry cone(int sides) { return lathe({{0, -0.5}, {0.5, -0.5}, {0.5, -0.5}, {0, 0.5}}, sides); }

Geometry tube(const std::vector<TubePoint>& spine, int sides) {
  const int last = static_cast<int>(spine.size()) - 1;
  // Carried from ring to ring, so that the tube never twists. Askew, so that no axis runs along it.
  glm::vec3 across{0.9, 0.02, 0.01};
  Geometry shape = sheet(sides, last, [&](int side, int row) {
    const glm::vec3 along =
        glm::normalize(spine[std::min(row + 1, last)].at - spine[std::max(row - 1, 0)].at);
    if (side == 0) across = glm::normalize(across - along * glm::dot(across, along));
    const glm::vec2 around = aroundAt(side, sides);
    const glm::vec3 outward = across * around.x + glm::cross(across, along) * around.y;
    return Vertex{.position = spine[row].at + outward * spine[row].radius};
  });
  smoothNormals(shape);
  return shape;
}

Geometry slab(const std::vector<glm::vec2>& outline, float thickness) {
  Geometry face;
  for (const glm::vec2 point : outline)
    face.vertices.push_back(
        {.position = {point, thickness / 2}, .uv = point, .normal = packNormal({0, 0, 1})});
  for (uint32_t corner = 2; corner < outline.size(); ++corner)
    face.casting.insert(face.casting.end(), {0, corner - 1, corner});

  Geometry shape = face;
  append(shape, face, matrixOf({.size = {1, 1, -1}}));
  for (size_t corner = 0; corner < outline.size(); ++corner) {
    const glm::vec2 from = outline[corner];
    const glm::vec2 to = outline[(corner + 1) % outline.size()];
    const auto on = [&](glm::vec2 point, float side) {
      return Vertex{.position = {point, side * thickness / 2},
                    .normal = packNormal({to.y - from.y, from.x - to.x, 0})};
    };
    shape.addQuad({on(from, 1), on(from, -1), on(to, -1), on(to, 1)});
  }
  return shape;
}

}  // namespace recre::gfx
