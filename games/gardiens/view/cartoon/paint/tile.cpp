#include "games/gardiens/view/cartoon/paint/tile.hpp"

#include <algorithm>
#include <cmath>
#include <cstring>

#include <glm/common.hpp>
#include <glm/geometric.hpp>

namespace recre::gardiens::cartoon {
namespace {

float saturated(float share) { return std::min(std::max(share, 0.0F), 1.0F); }

// A colour ready to be laid: its channels sit two to a word, so that two products blend all four.
class Pigment {
 public:
  explicit Pigment(Color color) : strength_(static_cast<float>(color.a) * (256.0F / 255)) {
    color.a = 255;
    uint32_t word = 0;
    std::memcpy(&word, &color, sizeof word);
    even_ = word & lanes;
    odd_ = (word >> 8U) & lanes;
  }

  void lay(Color& pixel, float cover) const {
    const auto share = static_cast<uint32_t>(static_cast<int>(cover * strength_));
    uint32_t word = 0;
    std::memcpy(&word, &pixel, sizeof word);
    const uint32_t even = (word & lanes) * (256 - share) + even_ * share + halves;
    const uint32_t odd = ((word >> 8U) & lanes) * (256 - share) + odd_ * share + halves;
    word = ((even >> 8U) & lanes) | (odd & ~lanes);
    std::memcpy(static_cast<void*>(&pixel), &word, sizeof word);
  }

 private:
  static constexpr uint32_t lanes = 0x00ff00ffU;
  static constexpr uint32_t halves = 0x00800080U;

  float strength_;
  uint32_t even_ = 0;
  uint32_t odd_ = 0;
};

// The four nodes round a block.
struct Corners {
  float topLeft = 0;
  float topRight = 0;
  float bottomLeft = 0;
  float bottomRight = 0;

  Corners(const Tile::Nodes& nodes, size_t first)
      : topLeft(nodes[first]),
        topRight(nodes[first + 1]),
        bottomLeft(nodes[first + Tile::nodesPerSide]),
        bottomRight(nodes[first + Tile::nodesPerSide + 1]) {}

  [[nodiscard]] bool isBare() const {
    return topLeft <= 0 && topRight <= 0 && bottomLeft <= 0 && bottomRight <= 0;
  }
  [[nodiscard]] bool isFull() const {
    return topLeft >= 1 && topRight >= 1 && bottomLeft >= 1 && bottomRight >= 1;
  }
  [[nodiscard]] float left(float down) const { return topLeft + (bottomLeft - topLeft) * down; }
  [[nodiscard]] float right(float down) const { return topRight + (bottomRight - topRight) * down; }
};

struct Block {
  Color* first = nullptr;
  int side = 0;
  int stride = 0;
};

void washSpan(const Block& block, int width, Pigment pigment) {
  for (int y = 0; y < block.side; ++y) {
    for (int x = 0; x < width; ++x) pigment.lay(block.first[y * block.stride + x], 1);
  }
}

void washEdge(const Block& block, Corners cover, Corners mask, Pigment pigment) {
  const float step = 1 / static_cast<float>(block.side);
  for (int y = 0; y < block.side; ++y) {
    const float down = (static_cast<float>(y) + 0.5F) * step;
    const float coverStep = (cover.right(down) - cover.left(down)) * step;
    const float maskStep = (mask.right(down) - mask.left(down)) * step;
    float covered = cover.left(down) + coverStep / 2;
    float masked = mask.left(down) + maskStep / 2;
    for (int x = 0; x < block.side; ++x) {
      pigment.lay(block.first[y * block.stride + x], saturated(covered) * saturated(masked));
      covered += coverStep;
      masked += maskStep;
    }
  }
}

}  // namespace

Tile::Tile(int pixelsPerCell)
    : pixelsPerCell_(static_cast<float>(pixelsPerCell)),
      side_(cells * pixelsPerCell),
      pixels_(static_cast<size_t>(side_) * side_) {}

void Tile::moveTo(glm::ivec2 place) {
  origin_ = place * cells;
  std::fill(pixels_.begin(), pixels_.end(), rgb(0));
}

void Tile::wash(const Nodes& cover, const Nodes& mask, Color color) {
  constexpr int blocks = nodesPerSide - 1;
  const Pigment pigment(color);
  const int blockSide = side_ / blocks;
  for (int row = 0; row < blocks; ++row) {
    const auto blockAt = [&](int column) {
      return Block{&pixels_[static_cast<size_t>(row * side_ + column) * blockSide], blockSide, side_};
    };
    int spanStart = 0;
    const auto endSpanAt = [&](int column) {
      if (column > spanStart) washSpan(blockAt(spanStart), (column - spanStart) * blockSide, pigment);
      spanStart = column + 1;
    };
    for (int column = 0; column < blocks; ++column) {
      const Corners covered(cover, row * nodesPerSide + column);
      const Corners masked(mask, row * nodesPerSide + column);
      if (covered.isFull() && masked.isFull()) continue;
      endSpanAt(column);
      if (!covered.isBare() && !masked.isBare()) washEdge(blockAt(column), covered, masked, pigment);
    }
    endSpanAt(blocks);
  }
}

// `min`, `max` and the places given to `distanceAt` are in pixels from the tile's corner.
template <typename Distance>
void Tile::fill(glm::vec2 min, glm::vec2 max, Color color, Distance distanceAt) {
  const glm::ivec2 first = glm::max(glm::ivec2{min}, 0);
  const glm::ivec2 end = glm::min(glm::ivec2{max + 1.0F}, side_);
  const Pigment pigment(color);
  for (int y = first.y; y < end.y; ++y) {
    Color* const pixels = &pixels_[static_cast<size_t>(y) * side_];
    for (int x = first.x; x < end.x; ++x)
      pigment.lay(pixels[x], saturated(0.5F - distanceAt(glm::vec2{x, y} + 0.5F)));
  }
}

void Tile::stamp(const Blob& blob, Color color) {
  const glm::vec2 centre = (blob.centre - origin_) * pixelsPerCell_;
  const glm::vec2 half = blob.half * pixelsPerCell_;
  const glm::vec2 along = blob.along;
  const glm::vec2 across{-along.y, along.x};
  const auto turned = [=](glm::vec2 pixel) {
    return glm::vec2{glm::dot(pixel - centre, along), glm::dot(pixel - centre, across)};
  };
  if (blob.rounding > 0) {
    const float rounding = blob.rounding * pixelsPerCell_;
    const glm::vec2 extent = glm::abs(along) * half.x + glm::abs(across) * half.y;
    fill(centre - extent, centre + extent, color, [=](glm::vec2 pixel) {
      return glm::length(glm::max(glm::abs(turned(pixel)) - half + rounding, 0.0F)) - rounding;
    });
  } else {
    const glm::vec2 extent{glm::length(along * half), glm::length(across * half)};
    const glm::vec2 squeeze{half.y / half.x, 1};
    fill(centre - extent, centre + extent, color,
         [=](glm::vec2 pixel) { return glm::length(turned(pixel) * squeeze) - half.y; });
  }
}

void Tile::stamp(const Blade& blade, Color color) {
  const glm::vec2 foot = (blade.foot - origin_) * pixelsPerCell_;
  const glm::vec2 span = (blade.tip - blade.foot) * pixelsPerCell_;
  const glm::vec2 toShare = span / glm::dot(span, span);
  const float radius = blade.thickness / 2 * pixelsPerCell_;
  fill(glm::min(foot, foot + span) - radius, glm::max(foot, foot + span) + radius, color,
       [=](glm::vec2 pixel) {
         const float share = saturated(glm::dot(pixel - foot, toShare));
         return glm::length(pixel - foot - span * share) - radius * (1 - share * share);
       });
}

}  // namespace recre::gardiens::cartoon
