#include "games/gouter/bakery/walls/palette.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <unordered_map>
#include <vector>

namespace recre::gouter {
namespace {

struct Swatch {
  Color color;
  double weight = 0;
  int error = std::numeric_limits<int>::max();  // To its nearest colour in the palette.
  Color nearest{};
};

uint32_t keyOf(Color color) { return (uint32_t{color.r} << 16U) | (uint32_t{color.g} << 8U) | color.b; }

int squaredGap(Color a, Color b) {
  const auto square = [](int gap) { return gap * gap; };
  return 2 * square(a.r - b.r) + 3 * square(a.g - b.g) + square(a.b - b.b);
}

}  // namespace

// Picks, again and again, the colour that is both common and far from those picked so far.
Image withFewColors(Image picture, int count) {
  std::vector<Swatch> swatches;
  std::unordered_map<uint32_t, size_t> ranks;
  for (const Color color : picture.pixels) {
    const auto [entry, isNew] = ranks.try_emplace(keyOf(color), swatches.size());
    if (isNew) swatches.push_back({color});
    ++swatches[entry->second].weight;
  }
  // A large wall must not take the whole palette for its hatching.
  for (Swatch& swatch : swatches) swatch.weight = std::sqrt(swatch.weight);

  for (int picked = 0; picked < count && !swatches.empty(); ++picked) {
    const Color neediest =
        std::max_element(swatches.begin(), swatches.end(), [](const Swatch& a, const Swatch& b) {
          return a.weight * a.error < b.weight * b.error;
        })->color;
    for (Swatch& swatch : swatches) {
      const int error = squaredGap(swatch.color, neediest);
      if (error < swatch.error) swatch = {swatch.color, swatch.weight, error, neediest};
    }
  }
  for (Color& color : picture.pixels) color = swatches[ranks[keyOf(color)]].nearest;
  return picture;
}

}  // namespace recre::gouter
