// Draws the rain, in two calls.
#pragma once

#include "games/duel/view/kit/frame.hpp"
#include "games/duel/view/setting/weather.hpp"

namespace recre::duel {

class Rain {
 public:
  Rain();

  void draw(Frame& frame, const Tableau& tableau, const Air& air);

 private:
  gfx::Mesh streak_;
  gfx::Mesh ring_;
  Rainfall rainfall_;
};

}  // namespace recre::duel
