// The sheet that takes the pen's colours through masks. Places are in texels.
#pragma once

#include <vector>

#include "engine/core/image.hpp"
#include "games/gouter/view/pen/mask.hpp"

namespace recre::gouter {

// A colour in shadow is cooler, and in the light warmer.
Color shadowOf(Color color);
Color lightOf(Color color);

class Paper {
 public:
  explicit Paper(gfx::Rect area) : area_(area), image_(area.width, area.height) {}

  void ink(const Mask& mask, Color color);
  // `hatch` goes from 0, even, to 1. The lower right of the mask is in shadow, `shadeDepth` texels deep.
  void pencil(const Mask& mask, Color color, double hatch, double shadeDepth);

  // Until `unclip`, colour only reaches what `mask` covers. Clips nest.
  void clip(Mask mask) { clips_.push_back(std::move(mask)); }
  void unclip() { clips_.pop_back(); }

  // With straight alpha. Transparent texels take a neighbour's colour, so that filtering leaves no fringe.
  [[nodiscard]] Image finish() &&;

 private:
  template <typename ColorAt>
  void spread(const Mask& mask, const ColorAt& colorAt);

  gfx::Rect area_;
  Image image_;
  std::vector<Mask> clips_;
};

}  // namespace recre::gouter
