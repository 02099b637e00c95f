#include "games/gardiens/view/measures/grain.hpp"

#include <cmath>
#include <set>

#include "games/gardiens/view/measures/color_science.hpp"

namespace recre::gardiens {
namespace {

class Mean {
 public:
  void add(double value) {
    sum_ += value;
    ++count_;
  }
  [[nodiscard]] double value() const { return count_ > 0 ? sum_ / count_ : 0; }

 private:
  double sum_ = 0;
  int count_ = 0;
};

// Calls `visit(luma, neighbour's luma, whether a tile's edge is between them)`, across and down.
template <typename Visit>
void eachPairOfNeighbours(const Image& picture, Visit visit) {
  for (int y = 0; y < picture.height; ++y) {
    for (int x = 0; x < picture.width; ++x) {
      const Color here = picture.get(x, y);
      const Color left = picture.get(x - 1, y);
      const Color up = picture.get(x, y - 1);
      if (here.a > 0 && left.a > 0) visit(lumaOf(here), lumaOf(left), x % tileSide == 0);
      if (here.a > 0 && up.a > 0) visit(lumaOf(here), lumaOf(up), y % tileSide == 0);
    }
  }
}

double seamsOf(const Image& ground) {
  Mean across;
  Mean inside;
  eachPairOfNeighbours(ground, [&](double luma, double neighbour, bool isEdge) {
    (isEdge ? across : inside).add(std::abs(luma - neighbour));
  });
  // A quarter of one step of a channel: a flat colour has no seam, and flat tiles that differ have a vast
  // one.
  constexpr double leastStep = 0.001;
  return across.value() / std::max(inside.value(), leastStep);
}

}  // namespace

Grain grainOf(const Image& picture) {
  Mean luma;
  std::set<std::array<uint8_t, 3>> colors;
  for (const Color pixel : picture.pixels) {
    if (pixel.a == 0) continue;
    luma.add(lumaOf(pixel));
    colors.insert({pixel.r, pixel.g, pixel.b});
  }
  const double mean = luma.value();
  Mean variance;
  Mean covariance;
  eachPairOfNeighbours(picture, [&](double first, double second, bool /*isEdge*/) {
    variance.add((first - mean) * (first - mean));
    covariance.add((first - mean) * (second - mean));
  });
  const bool isFlat = variance.value() < 1e-12;
  return {.clumping = isFlat ? 1 : covariance.value() / variance.value(),
          .contrast = std::sqrt(variance.value()),
          .meanLuma = mean,
          .colors = static_cast<int>(colors.size())};
}

Grain grainOf(const Recipe& recipe) {
  const Image ground = Tiling(recipe).ground(16);
  Grain grain = grainOf(ground);
  grain.seams = seamsOf(ground);
  grain.aspects = recipe.variants * (recipe.turns ? 4 : 1) * (recipe.mirrors ? 2 : 1);
  return grain;
}

}  // namespace recre::gardiens
