#include "games/gardiens/view/measures/contrast.hpp"

#include <algorithm>

#include <glm/geometric.hpp>

namespace recre::gardiens {
namespace {

template <typename Items, typename ValueOf>
auto medianBy(const Items& items, ValueOf valueOf) {
  std::vector<decltype(valueOf(items[0]))> values(items.size());
  std::transform(items.begin(), items.end(), values.begin(), valueOf);
  const auto middle = values.begin() + (values.size() - 1) / 2;
  std::nth_element(values.begin(), middle, values.end());
  return *middle;
}

}  // namespace

Blob silhouetteIn(const PicturePair& pair, gfx::Rect area) {
  // A piece counts when it is at least a tenth of the largest.
  constexpr size_t speckRatio = 10;
  const std::vector<Blob> pieces =
      blobsIn(area, [&pair](int x, int y) { return pair.with.get(x, y) != pair.without.get(x, y); });
  size_t largest = 0;
  for (const Blob& piece : pieces) largest = std::max(largest, piece.size());
  Blob silhouette;
  for (const Blob& piece : pieces) {
    if (piece.size() * speckRatio >= largest) silhouette.insert(silhouette.end(), piece.begin(), piece.end());
  }
  return silhouette;
}

double Contrast::worstGap() const { return *std::min_element(gaps.begin(), gaps.end()); }

Contrast contrastOf(const PicturePair& pair, const Blob& silhouette) {
  if (silhouette.empty()) return {};
  Contrast contrast;
  for (size_t index = 0; index < visionNames.size(); ++index) {
    const auto vision = static_cast<Vision>(index);
    contrast.gaps[index] = medianBy(silhouette, [&](glm::ivec2 pixel) {
      return glm::distance(labOf(pair.with.get(pixel.x, pixel.y), vision),
                           labOf(pair.without.get(pixel.x, pixel.y), vision));
    });
  }
  const auto [top, bottom] =
      std::minmax_element(silhouette.begin(), silhouette.end(),
                          [](glm::ivec2 left, glm::ivec2 right) { return left.y < right.y; });
  contrast.heightPixels = bottom->y - top->y + 1;
  for (const glm::ivec2 pixel : silhouette) contrast.meanLab += labOf(pair.with.get(pixel.x, pixel.y));
  contrast.meanLab /= static_cast<double>(silhouette.size());
  return contrast;
}

Contrast medianOf(const std::vector<Contrast>& places) {
  Contrast median;
  for (size_t vision = 0; vision < visionNames.size(); ++vision)
    median.gaps[vision] = medianBy(places, [vision](const Contrast& place) { return place.gaps[vision]; });
  median.heightPixels = medianBy(places, [](const Contrast& place) { return place.heightPixels; });
  for (int axis = 0; axis < 3; ++axis)
    median.meanLab[axis] = medianBy(places, [axis](const Contrast& place) { return place.meanLab[axis]; });
  return median;
}

}  // namespace recre::gardiens
