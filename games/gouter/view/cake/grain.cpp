#include "games/gouter/view/cake/grain.hpp"

#include <cmath>

#include "engine/core/noise.hpp"

namespace recre::gouter {
namespace {

constexpr int grainSide = 256;

// Smooth noise that repeats with the picture, `across` by `down` features to it.
class LoopedNoise {
 public:
  LoopedNoise(int across, int down, uint32_t seed) : across_(across), down_(down) {
    Random random(seed);
    for (int knot = 0; knot < across * down; ++knot) knots_.push_back(random.unit());
  }

  // At a texel, whose coordinates are not negative.
  [[nodiscard]] double at(int x, int y) const {
    const int column = x * across_ / grainSide;
    const int row = y * down_ / grainSide;
    const double right = smoothStep(x * across_ % grainSide / double{grainSide});
    const double below = smoothStep(y * down_ % grainSide / double{grainSide});
    const auto alongRow = [&](int atRow) {
      const int first = atRow % down_ * across_;
      return knots_[first + column % across_] * (1 - right) + knots_[first + (column + 1) % across_] * right;
    };
    return alongRow(row) * (1 - below) + alongRow(row + 1) * below;
  }

 private:
  int across_;
  int down_;
  std::vector<double> knots_;
};

}  // namespace

Image paintGrain() {
  const LoopedNoise sway(9, 9, 1);
  const LoopedNoise swell(7, 7, 2);
  const LoopedNoise strokes(80, 9, 3);
  const LoopedNoise tooth(128, 128, 4);
  const auto byte = [](double share) { return static_cast<uint8_t>(255 * share); };
  Image grain(grainSide, grainSide);
  for (int y = 0; y < grainSide; ++y) {
    for (int x = 0; x < grainSide; ++x) {
      const double rough = 0.6 * tooth.at(x, y) + 0.4 * unitAt(x, y, 5);
      const double crayon = 0.68 * strokes.at(x + y, y) + 0.32 * rough;
      grain.set(x, y, {byte(sway.at(x, y)), byte(swell.at(x, y)), byte(crayon), byte(rough)});
    }
  }
  return grain;
}

}  // namespace recre::gouter
