// A figure as triangles and joints, without GL.
#pragma once

#include "games/duel/rules/names.hpp"
#include "games/duel/view/figures/rig/rig.hpp"

namespace recre::duel {

enum class Finesse : uint8_t { Board, CloseUp };

struct Miniature {
  gfx::Geometry geometry;
  sculpt::Rig rig;
  glm::vec3 face{};
};

Miniature miniatureOf(Figure figure, Side side, Style style, Finesse finesse);

}  // namespace recre::duel
