#include "games/gardiens/view/cartoon/paint/tile.hpp"

#include <algorithm>
#include <cassert>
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

enum class Wetness { Dry, Partial, Soaked };

// Of the block whose top left node is `first`.
Wetness wetnessAt(const Tile::Nodes& nodes, size_t first) {
  const size_t below = first + Tile::nodesPerSide;
  if (std::max({nodes[first], nodes[first + 1], nodes[below], nodes[below + 1]}) <= 0) return Wetness::Dry;
  return std::min({nodes[first], nodes[first + 1], nodes[below], nodes[below + 1]}) >= 1 ? Wetness::Soaked
                                                                                         : Wetness::Partial;
}

// Blocks side by side, all equally wet.
struct Span {
  Color* pixels = nullptr;
  int stride = 0;
  size_t firstNode = 0;
  int blocks = 0;
  int blockSide = 0;
};

// A share along a span's top and its bottom, for each column of pixels.
struct Slopes {
  std::array<float, size_t{Tile::cells} * Tile::mostPixelsPerCell> top;
  std::array<float, size_t{Tile::cells} * Tile::mostPixelsPerCell> bottom;

  Slopes(const Tile::Nodes& nodes, const Span& span) {
    const float step = 1 / static_cast<float>(span.blockSide);
    for (int block = 0; block < span.blocks; ++block) {
      const float* const above = &nodes[span.firstNode + block];
      const float* const below = above + Tile::nodesPerSide;
      for (int x = 0; x < span.blockSide; ++x) {
        const float across = (static_cast<float>(x) + 0.5F) * step;
        top[block * span.blockSide + x] = above[0] + (above[1] - above[0]) * across;
        bottom[block * span.blockSide + x] = below[0] + (below[1] - below[0]) * across;
      }
    }
  }

  [[nodiscard]] float at(int x, float down) const { return saturated(top[x] + (bottom[x] - top[x]) * down); }
};

template <typename CoverAt>
void washSpan(Span span, Pigment pigment, CoverAt coverAt) {
  const int width = span.blocks * span.blockSide;
  for (int y = 0; y < span.blockSide; ++y) {
    Color* const pixels = span.pixels + static_cast<ptrdiff_t>(y) * span.stride;
    const float down = (static_cast<float>(y) + 0.5F) / static_cast<float>(span.blockSide);
    for (int x = 0; x < width; ++x) pigment.lay(pixels[x], coverAt(x, down));
  }
}

void washSpan(const Span& span, Wetness wetness, const Tile::Nodes& cover, const Tile::Nodes& mask,
              Pigment pigment) {
  if (wetness == Wetness::Soaked) washSpan(span, pigment, [](int /*x*/, float /*down*/) { return 1.0F; });
  if (wetness != Wetness::Partial) return;
  const Slopes covered(cover, span);
  const Slopes masked(mask, span);
  washSpan(span, pigment, [&](int x, float down) { return covered.at(x, down) * masked.at(x, down); });
}

}  // namespace

Tile::Tile(int pixelsPerCell)
    : pixelsPerCell_(static_cast<float>(pixelsPerCell)),
      side_(cells * pixelsPerCell),
      pixels_(static_cast<size_t>(side_) * side_) {
  assert(pixelsPerCell % blocksPerCell == 0 && pixelsPerCell <= mostPixelsPerCell);
}

void Tile::moveTo(glm::ivec2 place) {
  origin_ = place * cells;
  std::fill(pixels_.begin(), pixels_.end(), rgb(0));
}

void Tile::wash(const Nodes& cover, const Nodes& mask, Color color) {
  constexpr int blocks = nodesPerSide - 1;
  const Pigment pigment(color);
  const int blockSide = side_ / blocks;
  for (int row = 0; row < blocks; ++row) {
    const size_t firstNode = static_cast<size_t>(row) * nodesPerSide;
    std::array<Wetness, blocks> wetness{};
    for (int column = 0; column < blocks; ++column)
      wetness[column] = std::min(wetnessAt(cover, firstNode + column), wetnessAt(mask, firstNode + column));
    int start = 0;
    for (int end = 1; end <= blocks; ++end) {
      if (end < blocks && wetness[end] == wetness[start]) continue;
      Color* const pixels = &pixels_[static_cast<size_t>(row * side_ + start) * blockSide];
      washSpan({pixels, side_, firstNode + start, end - start, blockSide}, wetness[start], cover, mask,
               pigment);
      start = end;
    }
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
