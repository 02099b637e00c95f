// Drawings are painted once, kept in one atlas, and stamped each frame. No GL here.
#pragma once

#include <functional>
#include <string_view>
#include <vector>

#include "engine/core/image.hpp"
#include "engine/core/vec2.hpp"
#include "engine/gfx/atlas.hpp"

namespace recre::gouter {

inline constexpr double texelsPerPixel = 2;

// With straight alpha; transparent texels carry the colour of their neighbours.
struct Drawing {
  Image image;
  Vec2 pivot{};  // In texels.
};

struct Sticker {
  gfx::Rect texels;
  Vec2 pivot{};  // From their top left.
};

// Takes a place (x, y), in pixels from a pivot, to `origin + x × across + y × down`.
struct Placement {
  Vec2 origin{};
  Vec2 across{1, 0};
  Vec2 down{0, 1};
};

struct Stamp {
  Sticker sticker;
  Placement placement;
  Color tint = rgb(0xffffff);  // Multiplies, alpha too.
  Color flash{};               // Covers the colours, by its alpha.
};

using Stamps = std::vector<Stamp>;  // From back to front.

class StickerBook {
 public:
  // Calls `paint` the first time that it meets `name`.
  Sticker get(std::string_view name, const std::function<Drawing()>& paint);

  gfx::Atlas& atlas() { return atlas_; }

 private:
  gfx::Atlas atlas_{2048};
};

}  // namespace recre::gouter
