// Each side's two banners, on the flanks of its half of the board.
#pragma once

#include <array>

#include "games/duel/view/kit/frame.hpp"
#include "games/duel/view/scenery/workshop.hpp"
#include "games/duel/view/setting/air.hpp"

namespace recre::duel {

class Banners {
 public:
  explicit Banners(const Workshop& shop);

  // One that would hide a cell is drawn smaller.
  void draw(Frame& frame, const Air& air) const;

 private:
  std::array<gfx::Mesh, 2> bySide_;
};

}  // namespace recre::duel
