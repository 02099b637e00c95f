#include "games/gardiens/view/cartoon/kit/patterns.hpp"

#include <algorithm>

#include "engine/core/random.hpp"
#include "games/gardiens/view/cartoon/kit/viewpoint.hpp"
#include "games/gardiens/view/cartoon/paint/tile.hpp"

namespace recre::gardiens::cartoon {
namespace {

constexpr float patternCells = Tile::cells;

// Both go from -1 to 1.
Color markOf(double lightness, double turn = 0) {
  return {static_cast<uint8_t>(128 + 127 * lightness), static_cast<uint8_t>(128 + 127 * turn), 0, 255};
}

class Pattern {
 public:
  explicit Pattern(double lightness = 0) { tile_.stamp(Blob{{1, 1}, {2, 2}}, markOf(lightness)); }

  // With its copies across the edges.
  void stamp(const Blob& blob, Color color) {
    for (const float down : {-patternCells, 0.0F, patternCells}) {
      for (const float across : {-patternCells, 0.0F, patternCells}) {
        Blob copy = blob;
        copy.centre += glm::vec2{across, down};
        tile_.stamp(copy, color);
      }
    }
  }

  // Calls `lay(centre, half)` for each piece of staggered rows, from the bottom up.
  template <typename Lay>
  void eachPiece(int columns, int rows, Lay lay) {
    const glm::vec2 size = patternCells / glm::vec2{columns, rows};
    for (int row = rows - 1; row >= 0; --row) {
      for (int column = 0; column < columns; ++column)
        lay(glm::vec2{column + (row % 2 == 0 ? 0 : 0.5), row + 0.5} * size, size / 2.0F);
    }
  }

  float spread(double extent) { return static_cast<float>(random_.between(-extent, extent)); }
  glm::vec2 jitter(double extent) { return {spread(extent), spread(extent)}; }

  [[nodiscard]] Image image() const {
    Image image(tile_.side(), tile_.side());
    std::copy_n(tile_.row(0), image.pixels.size(), image.pixels.begin());
    return image;
  }

 private:
  Tile tile_{96};
  Random random_;
};

Image leafPattern() {
  Pattern pattern;
  pattern.eachPiece(10, 12, [&](glm::vec2 centre, glm::vec2 half) {
    pattern.stamp({centre + pattern.jitter(0.04), half * 1.4F}, markOf(0, pattern.spread(0.75)));
  });
  pattern.eachPiece(5, 6, [&](glm::vec2 centre, glm::vec2 /*half*/) {
    const Blob leaf{centre + pattern.jitter(0.14), {0.065, 0.036}, wayOf(pattern.spread(0.8))};
    pattern.stamp(leaf, markOf(0.14, 1));
  });
  return pattern.image();
}

Image needlePattern() {
  Pattern pattern;
  pattern.eachPiece(16, 8, [&](glm::vec2 centre, glm::vec2 half) {
    const Blob needle{centre + pattern.jitter(0.04), {half.y * 1.5F, half.x * 1.1F}, {0, 1}};
    const float shade = pattern.spread(1);
    pattern.stamp(needle, markOf(0.04 * shade, 0.6 * shade));
  });
  return pattern.image();
}

// Blocks with a lit upper edge, between darker joints.
Image blockPattern(glm::ivec2 pieces, double jointLightness, float rounding) {
  Pattern pattern(jointLightness);
  pattern.eachPiece(pieces.x, pieces.y, [&](glm::vec2 centre, glm::vec2 half) {
    const Blob block{centre, half - 0.012F, wayOf(pattern.spread(0.06)), rounding};
    const float shade = pattern.spread(0.1);
    pattern.stamp(block, markOf(shade + 0.1, 3 * shade));
    pattern.stamp({centre + glm::vec2{0, 0.015}, block.half - glm::vec2{0, 0.015}, block.along, rounding},
                  markOf(shade, 3 * shade));
  });
  return pattern.image();
}

Image tilePattern() {
  Pattern pattern;
  pattern.eachPiece(10, 10, [&](glm::vec2 centre, glm::vec2 half) {
    const float shade = pattern.spread(0.12);
    const glm::vec2 scale = half * glm::vec2{1.05, 1.25};
    pattern.stamp({centre + glm::vec2{0, 0.028}, scale}, markOf(-0.4));
    pattern.stamp({centre, scale}, markOf(shade + 0.04, 3 * shade));
  });
  return pattern.image();
}

Image plankPattern() {
  Pattern pattern(-0.45);
  pattern.eachPiece(14, 1, [&](glm::vec2 centre, glm::vec2 half) {
    pattern.stamp({centre, {half.x - 0.01F, 1.2}, {1, 0}, 0.01}, markOf(pattern.spread(0.12)));
  });
  return pattern.image();
}

Image rockPattern() {
  Pattern pattern;
  pattern.eachPiece(5, 8, [&](glm::vec2 centre, glm::vec2 half) {
    const Blob stratum{centre + pattern.jitter(0.1), half * glm::vec2{0.8, 0.4}, wayOf(pattern.spread(0.2)),
                       0.04};
    const float shade = pattern.spread(0.14);
    pattern.stamp(stratum, markOf(shade, 2 * shade));
  });
  return pattern.image();
}

Image thatchPattern() {
  Pattern pattern(-0.25);
  pattern.eachPiece(26, 6, [&](glm::vec2 centre, glm::vec2 half) {
    const Blob straw{
        centre + pattern.jitter(0.025), {half.y * 1.2F, half.x * 1.1F}, wayOf(1.57F + pattern.spread(0.12))};
    const float shade = pattern.spread(0.13);
    pattern.stamp({straw.centre + glm::vec2{0, 0.03}, straw.half, straw.along}, markOf(-0.3));
    pattern.stamp(straw, markOf(shade, 3 * shade));
  });
  return pattern.image();
}

}  // namespace

std::vector<Image> paintPatterns() {
  return {
      Pattern().image(), leafPattern(), needlePattern(), blockPattern({6, 10}, -0.24, 0.04), tilePattern(),
      plankPattern(),    rockPattern(), thatchPattern(), blockPattern({4, 3}, -0.6, 0.14)};
}

}  // namespace recre::gardiens::cartoon
