// Draws the custard, from side to side of the screen and down to its bottom.
#pragma once

#include <functional>

#include "games/gouter/view/gl/easel.hpp"
#include "games/gouter/view/show/show.hpp"

namespace recre::gouter {

class CustardPainter {
 public:
  CustardPainter();

  void drawBehindCake(const Show& show, Easel& easel);
  void drawInFront(const Show& show, Easel& easel);

 private:
  // The tint of `look` colours the wave, and its flash the outline.
  void drawWave(const std::function<double(double)>& yAt, double depth, const Panel& look, double clock,
                Easel& easel);

  gfx::Shader shader_;
  std::vector<Panel> columns_;
};

}  // namespace recre::gouter
