// Whether a picture is too bright or too dark to show its details.
#pragma once

#include "engine/core/image.hpp"

namespace recre::gardiens {

struct Exposure {
  static constexpr double burntAbove = 0.93;  // In luma, like the next.
  static constexpr double blockedBelow = 0.035;
  static constexpr double mostBurnt = 0.001;  // The shares that a scene may have.
  static constexpr double mostBlocked = 0.06;

  double burnt = 0;  // Shares of the picture.
  double blocked = 0;
  int burntSpots = 0;  // Of four pixels or more.
  double meanLuma = 0;

  [[nodiscard]] bool isSound() const { return burnt <= mostBurnt && blocked <= mostBlocked; }
};

// A picture wider than 640 pixels is first reduced to that width.
Exposure exposureOf(const Image& picture);

}  // namespace recre::gardiens
