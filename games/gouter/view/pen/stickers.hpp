// Drawings are painted once, kept in one atlas, and stamped each frame. No GL here.
#pragma once

#include <functional>
#include <map>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "engine/core/image.hpp"
#include "engine/core/vec2.hpp"
#include "engine/gfx/atlas.hpp"
#include "games/gouter/view/pen/pen.hpp"
#include "games/gouter/view/pen/placement.hpp"

namespace recre::gouter {

struct Sticker {
  gfx::Rect texels;
  Vec2 pivot{};  // From their top left.
};

struct Stamp {
  Sticker sticker;
  Placement placement;
  Color tint = rgb(0xffffff);  // Multiplies, alpha too.
  Color flash{};               // Covers the colours, by its alpha.
};

using Stamps = std::vector<Stamp>;  // From back to front.

// Draws one thing, always the same, round a pivot at (0, 0).
using Sketch = void (*)(Pen&);

class StickerBook {
 public:
  // Each paints the first time that it meets `name` or `sketch`. Without room, the sticker is empty.
  Sticker get(std::string_view name, const std::function<Drawing()>& paint);
  Sticker get(Sketch sketch);
  // A white rim to stamp behind `sketch`. It has no detail, so it is kept smaller, and placed to make up for
  // it.
  Stamp backingOf(Sketch sketch, const Placement& placement);

  // Whether a sticker has found no room.
  [[nodiscard]] bool isFull() const { return isFull_; }
  // Between two frames: every sticker given so far is void, and will be painted again when asked for.
  void clear();

  gfx::Atlas& atlas() { return atlas_; }

 private:
  Sticker stick(const Drawing& drawing);

  gfx::Atlas atlas_{2048};
  std::map<std::string, Sticker, std::less<>> named_;
  std::unordered_map<Sketch, Sticker> sketched_;
  std::unordered_map<Sketch, Sticker> backings_;
  bool isFull_ = false;
};

}  // namespace recre::gouter
