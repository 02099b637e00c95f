#include "games/duel/view/stage/stage.hpp"

#include <glm/common.hpp>

#include "games/duel/view/setting/fires.hpp"

namespace recre::duel {

Stage::Stage(const Look& look, const Palette& palette)
    : Stage(Workshop(look.style, look.isEconomy, palette, 1)) {}

Stage::Stage(const Workshop& shop)
    : board_(shop), banners_(shop), forest_(shop), backdrop_(shop.style, shop.palette) {}

void Stage::draw(Frame& frame, const Tableau& tableau, const Air& air) {
  // The mist repeats over this many cells.
  constexpr double mistPeriod = 16;
  frame.materials.setDrift(glm::mod(0.2 * air.drift, mistPeriod));
  board_.draw(frame, air.clearing);
  banners_.draw(frame, air);
  forest_.draw(frame, air.clearing);
  backdrop_.draw(frame, air);
  rain_.draw(frame, tableau, air);
  addDrifters(air, frame.motes);
  addFires(air, frame.motes);
}

}  // namespace recre::duel
