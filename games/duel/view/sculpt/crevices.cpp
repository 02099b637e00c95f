#include "games/duel/view/sculpt/crevices.hpp"

#include <algorithm>
#include <cmath>
#include <vector>

#include <glm/common.hpp>
#include <glm/geometric.hpp>

namespace recre::duel::sculpt {
namespace {

// How much surface lies round each corner of a coarse grid.
class Crowding {
 public:
  static constexpr float step = 7;

  explicit Crowding(const gfx::Geometry& model) {
    glm::vec3 max{0};
    for (const gfx::Vertex& vertex : model.vertices) {
      min_ = glm::min(min_, vertex.position);
      max = glm::max(max, vertex.position);
    }
    min_ -= 2 * step;
    size_ = glm::ivec3{(max - min_) / step} + 4;
    areas_.resize(size_.x * size_.y * size_.z);
  }

  void add(glm::vec3 point, float area) {
    visit(point, [&](size_t corner, float weight) { areas_[corner] += area * weight; });
  }

  // About 0.7 on a lone flat surface.
  [[nodiscard]] float at(glm::vec3 point) const {
    float area = 0;
    visit(point, [&](size_t corner, float weight) { area += areas_[corner] * weight; });
    return area / (step * step);
  }

 private:
  template <typename Visitor>
  void visit(glm::vec3 point, Visitor visitor) const {
    const glm::vec3 inGrid = (point - min_) / step;
    for (int corner = 0; corner < 8; ++corner) {
      const glm::ivec3 at = glm::ivec3{inGrid} + glm::ivec3{corner % 2, corner / 2 % 2, corner / 4};
      const glm::vec3 near = 1.0F - glm::abs(inGrid - glm::vec3{at});
      visitor((at.z * size_.y + at.y) * size_.x + at.x, near.x * near.y * near.z);
    }
  }

  glm::vec3 min_{0};
  glm::ivec3 size_{};
  std::vector<float> areas_;
};

}  // namespace

void markCrevices(gfx::Geometry& model) {
  Crowding crowding(model);
  for (size_t corner = 0; corner < model.casting.size(); corner += 3) {
    const glm::vec3 first = model.vertices[model.casting[corner]].position;
    const glm::vec3 forward = model.vertices[model.casting[corner + 1]].position - first;
    const glm::vec3 back = model.vertices[model.casting[corner + 2]].position - first;
    const float area = glm::length(glm::cross(forward, back)) / 2;
    const int samples = 1 + static_cast<int>(area / 16);
    for (int sample = 0; sample < samples; ++sample) {
      // Evenly strewn over the parallelogram, whose far half is folded back.
      glm::vec2 where = glm::fract(0.33F + static_cast<float>(sample) * glm::vec2{0.7549F, 0.5698F});
      if (where.x + where.y > 1) where = 1.0F - where;
      crowding.add(first + forward * where.x + back * where.y, area / static_cast<float>(samples));
    }
  }
  for (gfx::Vertex& vertex : model.vertices) {
    if (vertex.glow > 0) continue;
    const float before = crowding.at(vertex.position + normalOf(vertex) * (1.3F * Crowding::step));
    const float wash = 200 * (1 - std::exp(-1.3F * std::max(0.0F, before - 0.08F)));
    vertex.occlusion = static_cast<uint8_t>(std::min(255.0F, static_cast<float>(vertex.occlusion) + wash));
  }
}

}  // namespace recre::duel::sculpt
