// Blocks in memory.
#pragma once

#include <vector>

#include <glm/common.hpp>
#include <glm/vector_relational.hpp>

#include "engine/gfx/model/lens.hpp"
#include "games/gardiens/view/voxel/blocks/recipes.hpp"

namespace recre::gardiens::voxel {

inline constexpr int blocksPerCell = 3;
inline constexpr float blockSide = 1.0F / blocksPerCell;

// A tint multiplies a texture. This one leaves it as painted, so that others can lighten it.
inline constexpr Color plainTint = rgb(0xcccccc);

inline Color dimmed(Color tint, double factor) {
  const glm::dvec3 scaled = glm::min(glm::dvec3{tint.r, tint.g, tint.b} * factor, 255.0);
  return {static_cast<uint8_t>(scaled.r), static_cast<uint8_t>(scaled.g), static_cast<uint8_t>(scaled.b),
          255};
}

struct Block {
  Stuff stuff = Stuff::Air;
  Color tint = plainTint;
};

// Calls `visit` with each place from `first` to `last`, both included.
template <typename Visit>
void eachPlace(glm::ivec3 first, glm::ivec3 last, Visit visit) {
  // From the south and from the top, so that a mesh's nearest faces are drawn first.
  for (int z = last.z; z >= first.z; --z) {
    for (int x = first.x; x <= last.x; ++x) {
      for (int y = last.y; y >= first.y; --y) visit(glm::ivec3{x, y, z});
    }
  }
}

// The blocks from `first` to `last`. The one at (0, 0, 0) has its least corner at `origin`.
class Grid {
 public:
  Grid(glm::ivec3 first, glm::ivec3 last, float side = blockSide, glm::vec3 origin = {})
      : first_(first),
        size_(last - first + 1),
        side_(side),
        origin_(origin),
        blocks_(static_cast<size_t>(size_.x) * size_.y * size_.z) {}

  // Air outside the grid.
  [[nodiscard]] Block at(glm::ivec3 place) const { return holds(place) ? blocks_[indexOf(place)] : Block{}; }
  [[nodiscard]] bool isFilled(glm::ivec3 place) const { return at(place).stuff != Stuff::Air; }

  // These do nothing outside the grid.
  void set(glm::ivec3 place, Block block) {
    if (holds(place)) blocks_[indexOf(place)] = block;
  }
  void fill(glm::ivec3 corner, glm::ivec3 opposite, Block block) {
    eachPlace(glm::min(corner, opposite), glm::max(corner, opposite),
              [&](glm::ivec3 place) { set(place, block); });
  }

  [[nodiscard]] glm::ivec3 first() const { return first_; }
  [[nodiscard]] glm::ivec3 last() const { return first_ + size_ - 1; }
  [[nodiscard]] float side() const { return side_; }
  [[nodiscard]] glm::vec3 cornerOf(glm::ivec3 place) const { return origin_ + glm::vec3{place} * side_; }
  [[nodiscard]] glm::vec3 centreOf(glm::ivec3 place) const { return cornerOf(place) + side_ / 2; }
  [[nodiscard]] glm::ivec3 placeOf(glm::vec3 point) const { return glm::floor((point - origin_) / side_); }

 private:
  [[nodiscard]] bool holds(glm::ivec3 place) const {
    const glm::uvec3 inside{place - first_};
    const glm::uvec3 size{size_};
    return inside.x < size.x && inside.y < size.y && inside.z < size.z;
  }
  [[nodiscard]] size_t indexOf(glm::ivec3 place) const {
    const glm::ivec3 inside = place - first_;
    return (inside.z * size_.x + inside.x) * size_.y + inside.y;
  }

  glm::ivec3 first_;
  glm::ivec3 size_;
  float side_;
  glm::vec3 origin_;
  std::vector<Block> blocks_;
};

// What is too small, too thin or too slanted for a grid.
struct Box {
  gfx::Placing placing;  // Its `at` is the middle of its base.
  Block block;
  float glow = 0;
  float sway = 0;  // Of its top, unless it is leaves.
  bool castsShadow = true;
};

}  // namespace recre::gardiens::voxel
