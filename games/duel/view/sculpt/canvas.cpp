#include "games/duel/view/sculpt/canvas.hpp"

#include <algorithm>
#include <cmath>
#include <optional>

#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <glm/matrix.hpp>

namespace recre::duel::sculpt {
namespace {

constexpr float firstLift = 0.35F;
constexpr float liftPerLayer = 0.17F;

float areaOf(glm::vec2 first, glm::vec2 second) { return first.x * second.y - first.y * second.x; }

// The frontmost point of `shape` at `point`, on the smooth surface that its normals suggest.
std::optional<gfx::Vertex> frontOf(const gfx::Geometry& shape, glm::vec2 point) {
  std::optional<gfx::Vertex> front;
  for (size_t corner = 0; corner < shape.casting.size(); corner += 3) {
    const auto vertex = [&](int index) -> const gfx::Vertex& {
      return shape.vertices[shape.casting[corner + index]];
    };
    const auto to = [&](int index) { return glm::vec2{vertex(index).position} - point; };
    glm::vec3 weights{areaOf(to(1), to(2)), areaOf(to(2), to(0)), areaOf(to(0), to(1))};
    const float area = weights.x + weights.y + weights.z;
    if (area <= 0 || std::min({weights.x, weights.y, weights.z}) < -1e-3F) continue;
    weights /= area;
    glm::vec3 flat{0};
    glm::vec3 normal{0};
    glm::vec3 bulge{0};
    for (int index = 0; index < 3; ++index) flat += vertex(index).position * weights[index];
    for (int index = 0; index < 3; ++index) {
      const glm::vec3 own = normalOf(vertex(index));
      normal += own * weights[index];
      bulge += own * (std::max(0.0F, glm::dot(vertex(index).position - flat, own)) * weights[index] / 2);
    }
    if (!front || flat.z > front->position.z)
      front = {.position = flat + bulge, .normal = gfx::packNormal(normal)};
  }
  return front;
}

}  // namespace

void Canvas::stretchOver(const gfx::Geometry& shape) {
  shape_ = shape;
  layers_.clear();
}

gfx::Geometry Canvas::patch(std::span<const Flat> outline, const glm::mat4& frame) {
  std::vector<glm::vec2> points;
  glm::vec2 middle{0};
  for (size_t index = 0; index < outline.size(); ++index) {
    const Flat next = outline[(index + 1) % outline.size()];
    const glm::vec2 from{outline[index].x, outline[index].y};
    const glm::vec2 edge = glm::vec2{next.x, next.y} - from;
    const int steps = 1 + static_cast<int>(glm::length(edge) / grain_);
    for (int step = 0; step < steps; ++step)
      points.push_back(from + edge * (static_cast<float>(step) / static_cast<float>(steps)));
    middle += from / static_cast<float>(outline.size());
  }
  const auto count = static_cast<uint32_t>(points.size());
  float reach = 0;
  float area = 0;
  for (uint32_t index = 0; index < count; ++index) {
    reach = std::max(reach, glm::distance(points[index], middle));
    area += areaOf(points[index], points[(index + 1) % count]);
  }
  if (area < 0) std::reverse(points.begin(), points.end());

  const auto rings = static_cast<uint32_t>(1 + reach / grain_);
  gfx::Geometry paint{.vertices = {{.position = {middle, 0}}}};
  for (uint32_t ring = 0; ring < rings; ++ring) {
    for (uint32_t index = 0; index < count; ++index) {
      const float share = static_cast<float>(ring + 1) / static_cast<float>(rings);
      paint.vertices.push_back({.position = {glm::mix(middle, points[index], share), 0}});
      const uint32_t here = 1 + ring * count + index;
      const uint32_t next = 1 + ring * count + (index + 1) % count;
      paint.shadowless.insert(paint.shadowless.end(), {ring == 0 ? 0 : here - count, here, next});
      if (ring > 0) paint.shadowless.insert(paint.shadowless.end(), {here - count, next, next - count});
    }
  }
  project(paint, frame);
  return paint;
}

gfx::Geometry Canvas::stroke(std::span<const glm::vec4> path, float width, const glm::mat4& frame) {
  gfx::Geometry paint;
  const auto last = static_cast<uint32_t>(path.size() - 1);
  for (uint32_t index = 0; index <= last; ++index) {
    const glm::vec2 along =
        glm::normalize(glm::vec2{path[std::min(index + 1, last)] - path[index == 0 ? 0 : index - 1]});
    const bool isThinEnd = last > 1 && (index == 0 || index == last);
    const glm::vec2 left = glm::vec2{-along.y, along.x} * width * (isThinEnd ? 0.25F : 0.5F);
    paint.vertices.push_back({.position = {glm::vec2{path[index]} + left, 0}});
    paint.vertices.push_back({.position = {glm::vec2{path[index]} - left, 0}});
    const uint32_t at = 2 * index;
    if (index < last)
      paint.shadowless.insert(paint.shadowless.end(), {at, at + 1, at + 3, at, at + 3, at + 2});
  }
  project(paint, frame);
  return paint;
}

void Canvas::project(gfx::Geometry& paint, const glm::mat4& frame) {
  Layer layer{paint.vertices[0].position, paint.vertices[0].position, 0};
  for (const gfx::Vertex& vertex : paint.vertices) {
    layer.min = glm::min(layer.min, glm::vec2{vertex.position});
    layer.max = glm::max(layer.max, glm::vec2{vertex.position});
  }
  // Folded about X = 0, since any paint may have a twin.
  layer = {{std::max({0.0F, layer.min.x, -layer.max.x}), layer.min.y},
           {std::max(layer.max.x, -layer.min.x), layer.max.y}};
  for (const Layer& under : layers_) {
    const glm::vec2 shared = glm::min(layer.max, under.max) - glm::max(layer.min, under.min);
    if (shared.x > 0 && shared.y > 0) layer.level = std::max(layer.level, under.level + 1);
  }
  layers_.push_back(layer);

  gfx::Geometry seen;
  append(seen, shape_, glm::inverse(frame));
  const float lift = firstLift + liftPerLayer * static_cast<float>(layer.level);
  gfx::Vertex hit;  // Paint that runs off the shape stops where it last touched.
  for (gfx::Vertex& vertex : paint.vertices) {
    hit = frontOf(seen, vertex.position).value_or(hit);
    vertex.uv.y = (vertex.position.y - layer.min.y) / (layer.max.y - layer.min.y);
    vertex.position = hit.position + normalOf(hit) * lift;
    vertex.normal = hit.normal;
  }
}

}  // namespace recre::duel::sculpt
