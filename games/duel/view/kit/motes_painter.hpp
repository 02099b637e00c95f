// Draws a frame's motes: as sprites in two draw calls, or in the toy styles as lit solids in five.
#pragma once

#include <memory>

#include "games/duel/view/kit/frame.hpp"

namespace recre::duel {

class MotePainter {
 public:
  explicit MotePainter(Style style);
  MotePainter(const MotePainter&) = delete;
  MotePainter& operator=(const MotePainter&) = delete;
  ~MotePainter();

  // Once a frame, after all have added their motes.
  void draw(Frame& frame);

 private:
  class Sprites;
  class Solids;
  std::unique_ptr<Sprites> sprites_;
  std::unique_ptr<Solids> solids_;
};

}  // namespace recre::duel
