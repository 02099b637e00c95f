// How art pixels map to a camera's device pixels: always by a whole factor.
#pragma once

#include "engine/gfx/rect.hpp"
#include "games/gardiens/view/style.hpp"

namespace recre::gardiens::pixel {

struct Viewport {
  int scale = 1;   // Device pixels to an art pixel.
  gfx::Rect view;  // The art pixels that show, the last row and column perhaps in part.

  // Between cells and device pixels.
  [[nodiscard]] Vec2 toScreen(Vec2 point, double height = 0) const;
  [[nodiscard]] Vec2 toGround(Vec2 pixel) const;
};

// The largest scale at which the play area fits between the insets, where it is centred. One pixel of
// inset can cost a whole factor, so a page asks for none until its bars would cover a pedestal.
Viewport viewportOf(const Camera& camera, const Level& level);

}  // namespace recre::gardiens::pixel
