// What a picture is drawn for.
#pragma once

#include <algorithm>
#include <cmath>
#include <optional>

#include "engine/core/text.hpp"
#include "engine/core/vec2.hpp"

namespace recre::gouter {

struct Camera {
  Vec2 centre{};
  double zoom = 1;  // Screen pixels along a pixel of cake.
};

// A camera, and the screen that it fills.
struct Viewport {
  Camera camera;
  Vec2 size{1280, 720};

  [[nodiscard]] Vec2 toScreen(Vec2 place) const { return (place - camera.centre) * camera.zoom + size / 2.0; }
  [[nodiscard]] Vec2 toCake(Vec2 onScreen) const {
    return (onScreen - size / 2.0) / camera.zoom + camera.centre;
  }
  // `margin` is in pixels of cake, and widens the screen.
  [[nodiscard]] bool shows(Vec2 place, double margin = 0) const {
    const Vec2 half = size / (2 * camera.zoom) + margin;
    return std::abs(place.x - camera.centre.x) <= half.x && std::abs(place.y - camera.centre.y) <= half.y;
  }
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
  bool showsInside = true;       // Behind holes. An editor does without: what it rubs out was never there.
  double topInset = 70;          // CSS pixels that the page's scores hide from a player.
  double thumbInset = 0;         // The side of the square that a thumb hides in each lower corner, likewise.
  bool showsWholeCake = false;   // As to someone who watches.

  [[nodiscard]] Vec2 size() const { return {width, height}; }
  [[nodiscard]] double hiddenAtTop() const { return std::clamp(topInset * density, 0.0, height / 3.0); }
  [[nodiscard]] bool isUnderThumb(Vec2 pixel) const {
    const double side = thumbInset * density;
    return side > 0 && pixel.y > height - side && std::min(pixel.x, width - pixel.x) < side;
  }
};

}  // namespace recre::gouter
