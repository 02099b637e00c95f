// Draws stamps, in one call.
#pragma once

#include <vector>

#include "games/gouter/view/gl/easel.hpp"
#include "games/gouter/view/pen/stickers.hpp"

namespace recre::gouter {

class StampPainter {
 public:
  explicit StampPainter(StickerBook& book);

  void draw(const Stamps& stamps, Easel& easel);

 private:
  gfx::Atlas* atlas_;
  gfx::Shader shader_;
  gfx::Texture stickers_;
  std::vector<Panel> panels_;
};

}  // namespace recre::gouter
