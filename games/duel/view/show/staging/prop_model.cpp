#include "games/duel/view/show/staging/prop_model.hpp"

#include <algorithm>
#include <cmath>

#include <glm/geometric.hpp>
#include <glm/trigonometric.hpp>

#include "engine/core/noise.hpp"
#include "engine/gfx/model/facets.hpp"
#include "engine/gfx/model/shapes.hpp"

namespace recre::duel::theatre {
namespace {

gfx::Geometry rockShape() {
  gfx::Geometry shape = gfx::roundedCube(0.85F, 2);
  for (gfx::Vertex& vertex : shape.vertices) {
    const glm::ivec3 place{glm::round(vertex.position * 7.0F)};
    vertex.position *= 0.9F + 0.28F * static_cast<float>(unitAt(place.x + 16 * place.y, place.z, 3));
  }
  return gfx::faceted(shape);
}

gfx::Geometry hoopShape(float thickness, int sides) {
  std::vector<glm::vec2> profile;
  for (int step = 0; step <= 5; ++step) {
    const float angle = glm::radians(72.0F) * static_cast<float>(step % 5);
    profile.emplace_back(0.5F + std::sin(angle) * thickness / 2, -std::cos(angle) * thickness / 2);
  }
  return gfx::lathe(profile, sides);
}

// Upright, with a point at the top.
gfx::Geometry starShape(float thickness, int points) {
  gfx::Geometry flat = gfx::lathe({{0, -thickness / 2}, {0.5F, 0}, {0, thickness / 2}}, 2 * points);
  for (size_t index = 0; index < flat.vertices.size(); ++index) {
    if (index % (2 * points + 1) % 2 == 1) flat.vertices[index].position *= glm::vec3{0.45F, 1, 0.45F};
  }
  gfx::Geometry shape;
  append(shape, gfx::faceted(flat), gfx::matrixOf({.pitch = glm::radians(-90.0F)}));
  return shape;
}

// Each corner is cut once, so that a few points make a curve.
gfx::Geometry tubeShape(const std::vector<glm::vec4>& points, int sides) {
  std::vector<gfx::TubePoint> spine;
  const auto add = [&spine](glm::vec4 point) {
    const auto isAt = [&](size_t back) {
      return spine.size() >= back && glm::distance(spine[spine.size() - back].at, glm::vec3{point}) < 1e-4F;
    };
    if (!isAt(1) && !isAt(2)) spine.push_back({point, std::abs(point.w)});
  };
  add(points.front());
  for (size_t index = 1; index + 1 < points.size(); ++index) {
    add(glm::mix(points[index], points[index - 1], 0.27F));
    add(glm::mix(points[index], points[index + 1], 0.27F));
  }
  add(points.back());
  return spine.size() < 2 ? gfx::Geometry{} : gfx::tube(spine, sides);
}

gfx::Geometry slabShape(std::vector<glm::vec2> outline, float thickness) {
  float area = 0;
  for (size_t index = 0; index < outline.size(); ++index) {
    const glm::vec2 next = outline[(index + 1) % outline.size()];
    area += outline[index].x * next.y - outline[index].y * next.x;
  }
  if (area < 0) std::reverse(outline.begin() + 1, outline.end());
  return gfx::slab(outline, thickness);
}

gfx::Geometry shapeOf(const PropPiece& piece) {
  const std::vector<glm::vec2> flat(piece.points.begin(), piece.points.end());
  switch (piece.shape) {
    case PropShape::Ball: return gfx::sphere(piece.sides);
    case PropShape::Box: return gfx::cube();
    case PropShape::Pebble: return gfx::roundedCube(0.28F, piece.sides / 2);
    case PropShape::Rock: return rockShape();
    case PropShape::Rod: return gfx::cylinder(piece.sides);
    case PropShape::Cone: return gfx::cone(piece.sides);
    case PropShape::Hoop: return hoopShape(piece.thickness, piece.sides);
    case PropShape::Star: return starShape(piece.thickness, piece.sides);
    case PropShape::Lathe: return gfx::lathe(flat, piece.sides);
    case PropShape::Tube: return tubeShape(piece.points, piece.sides);
    case PropShape::Slab: return slabShape(flat, piece.thickness);
  }
  return {};
}

// Its colour and its alpha change from the bottom up, before it is placed.
gfx::Geometry paintedPiece(const PropPiece& piece) {
  gfx::Paint paint = paintOf(piece.stuff, piece.color);
  paint.glow = std::max(paint.glow, piece.glow);
  paint.castsShadow = paint.glow < 1;
  gfx::Geometry shape = painted(piece.isFaceted ? gfx::faceted(shapeOf(piece)) : shapeOf(piece), paint);

  float lowest = 1e9F;
  float highest = -1e9F;
  for (const gfx::Vertex& vertex : shape.vertices) {
    lowest = std::min(lowest, vertex.position.y);
    highest = std::max(highest, vertex.position.y);
  }
  for (gfx::Vertex& vertex : shape.vertices) {
    const float height = (vertex.position.y - lowest) / std::max(highest - lowest, 1e-6F);
    vertex.color = mix(piece.color, piece.topColor.value_or(piece.color), height);
    vertex.color.a =
        static_cast<uint8_t>(255 * glm::mix(piece.alpha, piece.topAlpha.value_or(piece.alpha), height));
  }
  return shape;
}

}  // namespace

gfx::Geometry geometryOf(const PropModel& model, PropFinish finish) {
  gfx::Geometry whole;
  for (const PropPiece& piece : model.pieces) {
    if (piece.finish != finish) continue;
    const gfx::Geometry shape = paintedPiece(piece);
    const glm::vec3 turn = glm::radians(piece.turn);
    const glm::mat4 place = gfx::matrixOf({piece.at, piece.size, turn.x, turn.y, turn.z});
    for (int copy = 0; copy < piece.around; ++copy) {
      const float yaw = glm::radians(360.0F) * static_cast<float>(copy) / static_cast<float>(piece.around);
      append(whole, shape, gfx::matrixOf({.yaw = yaw}) * place);
      if (piece.isMirrored) append(whole, shape, gfx::matrixOf({.size = {-1, 1, 1}, .yaw = yaw}) * place);
    }
  }
  return whole;
}

}  // namespace recre::duel::theatre
