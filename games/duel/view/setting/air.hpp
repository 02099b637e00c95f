// One instant in the forest, as all the parts of the stage read it.
#pragma once

#include "games/duel/view/kit/look.hpp"
#include "games/duel/view/setting/clearing.hpp"

namespace recre::duel {

struct Air {
  Clearing clearing;
  Look look;
  double seconds = 0;  // It stands still under reduced motion.
  glm::vec3 wind{};
  glm::dvec2 drift{};  // How far the wind has blown, along X and Z.

  // To the view's clock, which may jump or go back.
  void moveTo(double viewSeconds);
};

}  // namespace recre::duel
