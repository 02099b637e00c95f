// How much of each texel a shape or a line covers. Places are in texels.
#pragma once

#include <vector>

#include "engine/gfx/rect.hpp"
#include "games/gouter/view/pen/paths.hpp"

namespace recre::gouter {

// The whole texels within `margin` of any point.
gfx::Rect areaAround(const std::vector<Path>& paths, double margin);

class Mask {
 public:
  // The inside of any of the closed `outlines`.
  static Mask ofShapes(const std::vector<Path>& outlines);

  explicit Mask(gfx::Rect area) : area_(area), cover_(static_cast<size_t>(area.width) * area.height) {}

  // Adds a straight stroke with round ends.
  void addStroke(Vec2 from, Vec2 to, double fromRadius, double toRadius);

  [[nodiscard]] gfx::Rect area() const { return area_; }

  // From 0 to 1, and 0 outside the area.
  [[nodiscard]] float at(int x, int y) const {
    const int column = x - area_.x;
    const int row = y - area_.y;
    if (column < 0 || row < 0 || column >= area_.width || row >= area_.height) return 0;
    return cover_[static_cast<size_t>(row) * area_.width + column];
  }

 private:
  void addEdge(Vec2 from, Vec2 to, double sign);

  gfx::Rect area_;
  std::vector<float> cover_;
};

}  // namespace recre::gouter
