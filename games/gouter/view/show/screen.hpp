// What a picture is drawn for.
#pragma once

#include <optional>

#include "engine/core/text.hpp"
#include "engine/core/vec2.hpp"

namespace recre::gouter {

struct Camera {
  Vec2 centre{};
  double zoom = 1;  // Screen pixels along a pixel of cake.
};

// Sizes are in the canvas's pixels.
struct Screen {
  int width = 1280;
  int height = 720;
  double density = 1;  // Of them along a CSS pixel.
  bool reducedMotion = false;
  Language language = Language::French;
  std::optional<Camera> camera;  // Without one it follows the players of this screen, and the cherry.
  bool showsMarkers = true;      // The arrows, the aim, and where the spoon will come.

  [[nodiscard]] Vec2 size() const { return {width, height}; }
};

}  // namespace recre::gouter
