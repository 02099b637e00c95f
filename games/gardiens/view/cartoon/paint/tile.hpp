// A square of the canvas, and the three ways that paint goes on it. All edges are anti-aliased.
#pragma once

#include <array>
#include <vector>

#include <glm/vec2.hpp>

#include "engine/core/color.hpp"

namespace recre::gardiens::cartoon {

// An oval, or a box with round corners. Lengths are in cells.
struct Blob {
  glm::vec2 centre{};
  glm::vec2 half{};       // Of its length, and of its width.
  glm::vec2 along{1, 0};  // One cell long.
  float rounding = 0;     // The radius of its corners; 0 for an oval.
};

// A stroke that tapers from its foot to its tip.
struct Blade {
  glm::vec2 foot{};
  glm::vec2 tip{};
  float thickness = 0;
};

class Tile {
 public:
  static constexpr int cells = 2;
  // Smooth quantities are known at nodes, and blended over the block of pixels between four of them.
  static constexpr int blocksPerCell = 8;
  static constexpr int nodesPerSide = cells * blocksPerCell + 1;
  using Nodes = std::array<float, size_t{nodesPerSide} * nodesPerSide>;

  static constexpr int mostPixelsPerCell = 160;

  // A multiple of `blocksPerCell`.
  explicit Tile(int pixelsPerCell);

  // Clears it. `place` is counted in tiles from the level's origin.
  void moveTo(glm::ivec2 place);

  // Covers each pixel by the product of two shares, each kept between 0 and 1 once blended.
  void wash(const Nodes& cover, const Nodes& mask, Color color);
  void stamp(const Blob& blob, Color color);
  void stamp(const Blade& blade, Color color);

  [[nodiscard]] glm::vec2 origin() const { return origin_; }
  [[nodiscard]] float pixelsPerCell() const { return pixelsPerCell_; }
  [[nodiscard]] int side() const { return side_; }
  [[nodiscard]] const Color* row(int y) const { return &pixels_[static_cast<size_t>(y) * side_]; }

 private:
  template <typename Distance>
  void fill(glm::vec2 min, glm::vec2 max, Color color, Distance distanceAt);

  float pixelsPerCell_;
  int side_;
  glm::vec2 origin_{};
  std::vector<Color> pixels_;
};

}  // namespace recre::gardiens::cartoon
