// Paint on a shape: thin patches that follow its surface, each just above those that it overlaps.
#pragma once

#include <span>
#include <vector>

#include "games/duel/view/sculpt/sculptor.hpp"

namespace recre::duel::sculpt {

class Canvas {
 public:
  // Paint has a vertex at least every `grain`, so as to follow the curves.
  explicit Canvas(float grain) : grain_(grain) {}

  void stretchOver(const gfx::Geometry& shape);

  // Both are given in the XY plane of `frame`, and thrown along its -Z. So is what they return.
  gfx::Geometry patch(std::span<const Flat> outline, const glm::mat4& frame);
  gfx::Geometry stroke(std::span<const glm::vec4> path, float width, const glm::mat4& frame);

 private:
  struct Layer {
    glm::vec2 min;
    glm::vec2 max;
    int level;
  };

  void project(gfx::Geometry& paint, const glm::mat4& frame);

  float grain_;
  gfx::Geometry shape_;
  std::vector<Layer> layers_;
};

}  // namespace recre::duel::sculpt
