// A smooth quantity of the land, measured four times a cell and blended in between.
#pragma once

#include <algorithm>
#include <vector>

#include <glm/common.hpp>
#include <glm/vec2.hpp>

#include "games/gardiens/view/landscape/landscape.hpp"

namespace recre::gardiens::cartoon {

// Its nodes are counted from the level's origin, so two grids agree wherever they overlap.
class Grid {
 public:
  static constexpr int nodesPerCell = 4;

  Grid() = default;
  Grid(const Area& area, float value)
      : first_(glm::floor(area.min * double{nodesPerCell})),
        last_(glm::ceil(area.max * double{nodesPerCell})),
        values_(indexOf(last_) + 1, value) {}

  static Vec2 placeOf(glm::ivec2 node) { return Vec2{node} / double{nodesPerCell}; }

  [[nodiscard]] bool isEmpty() const { return values_.empty(); }
  [[nodiscard]] glm::ivec2 first() const { return first_; }
  [[nodiscard]] glm::ivec2 last() const { return last_; }

  // Beyond the grid, that of the nearest node.
  [[nodiscard]] float atNode(glm::ivec2 node) const {
    return values_[indexOf(glm::clamp(node, first_, last_))];
  }

  [[nodiscard]] float at(glm::vec2 place) const {
    const glm::vec2 nodes = place * float{nodesPerCell};
    const glm::vec2 corner = glm::floor(nodes);
    const glm::ivec2 node{corner};
    const glm::vec2 share = nodes - corner;
    return glm::mix(glm::mix(atNode(node), atNode({node.x + 1, node.y}), share.x),
                    glm::mix(atNode({node.x, node.y + 1}), atNode(node + 1), share.x), share.y);
  }

  // Brings each node of `area` down to `measure(place)`, if that is lower.
  template <typename Measure>
  void lower(const Area& area, Measure measure) {
    const glm::ivec2 from{glm::max(glm::ceil(area.min * double{nodesPerCell}), Vec2{first_})};
    const glm::ivec2 to{glm::min(glm::floor(area.max * double{nodesPerCell}), Vec2{last_})};
    for (int row = from.y; row <= to.y; ++row) {
      for (int column = from.x; column <= to.x; ++column) {
        float& value = values_[indexOf({column, row})];
        value = std::min(value, static_cast<float>(measure(placeOf({column, row}))));
      }
    }
  }

 private:
  [[nodiscard]] size_t indexOf(glm::ivec2 node) const {
    return static_cast<size_t>(node.y - first_.y) * (last_.x - first_.x + 1) + (node.x - first_.x);
  }

  glm::ivec2 first_{};
  glm::ivec2 last_{};
  std::vector<float> values_;
};

inline Area grown(const Area& area, double by) { return {area.min - by, area.max + by}; }

}  // namespace recre::gardiens::cartoon
