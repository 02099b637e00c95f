// How well a model stands out, from a picture with it and the same picture without it.
#pragma once

#include "engine/core/image.hpp"
#include "games/gardiens/view/measures/blobs.hpp"
#include "games/gardiens/view/measures/color_science.hpp"

namespace recre::gardiens {

struct PicturePair {
  Image with;
  Image without;
};

// The pixels of `area` that differ at all, less the specks apart from the large pieces.
Blob silhouetteIn(const PicturePair& pair, gfx::Rect area);

struct Contrast {
  static constexpr double redBelow = 14;
  static constexpr double warningBelow = 22;

  // By `Vision`: the median ΔE between its pixels and those they hide. 0 when nothing of it shows.
  std::array<double, visionNames.size()> gaps{};
  int heightPixels = 0;
  glm::dvec3 meanLab{};

  [[nodiscard]] double worstGap() const;
  [[nodiscard]] bool isRed() const { return worstGap() < redBelow; }
  [[nodiscard]] bool isWarning() const { return !isRed() && worstGap() < warningBelow; }
};

Contrast contrastOf(const PicturePair& pair, const Blob& silhouette);

// The middle value of each figure, over one place or more.
Contrast medianOf(const std::vector<Contrast>& places);

}  // namespace recre::gardiens
