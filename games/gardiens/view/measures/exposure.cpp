#include "games/gardiens/view/measures/exposure.hpp"

#include <algorithm>

#include "games/gardiens/view/measures/blobs.hpp"
#include "games/gardiens/view/measures/color_science.hpp"

namespace recre::gardiens {
namespace {

constexpr int measuredWidth = 640;
constexpr size_t leastSpotPixels = 4;

// The mean luma of the pixels that fall in each of `width` × `height` cells.
std::vector<double> reducedLumas(const Image& picture, int width, int height) {
  std::vector<double> sums(static_cast<size_t>(width) * height);
  std::vector<int> counts(sums.size());
  for (int y = 0; y < picture.height; ++y) {
    for (int x = 0; x < picture.width; ++x) {
      const int cell = y * height / picture.height * width + x * width / picture.width;
      sums[cell] += lumaOf(picture.get(x, y));
      ++counts[cell];
    }
  }
  for (size_t cell = 0; cell < sums.size(); ++cell) sums[cell] /= counts[cell];
  return sums;
}

}  // namespace

Exposure exposureOf(const Image& picture) {
  if (picture.pixels.empty()) return {};
  const int width = std::min(picture.width, measuredWidth);
  const int height = std::max(1, picture.height * width / picture.width);
  const std::vector<double> lumas = reducedLumas(picture, width, height);

  Exposure exposure;
  for (const double luma : lumas) {
    exposure.burnt += static_cast<double>(luma > Exposure::burntAbove);
    exposure.blocked += static_cast<double>(luma < Exposure::blockedBelow);
    exposure.meanLuma += luma;
  }
  for (double* sum : {&exposure.burnt, &exposure.blocked, &exposure.meanLuma})
    *sum /= static_cast<double>(lumas.size());

  const auto isBurnt = [&](int x, int y) { return lumas[y * width + x] > Exposure::burntAbove; };
  for (const Blob& spot : blobsIn({0, 0, width, height}, isBurnt))
    exposure.burntSpots += static_cast<int>(spot.size() >= leastSpotPixels);
  return exposure;
}

}  // namespace recre::gardiens
