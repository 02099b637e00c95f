// What is under a pixel. Free of GL.
#pragma once

#include <optional>

#include "engine/gfx/model/lens.hpp"
#include "games/duel/rules/tableau.hpp"

namespace recre::duel {

struct Pick {
  std::optional<PieceId> piece;  // The nearest whose body is there, or else the one that stands on `cell`.
  std::optional<Cell> cell;      // That piece's, or else `ground`.
  // What would be there without the pieces. A page prefers it when it is offered and `cell` is not, so that
  // a cell behind a tall hat can be chosen.
  std::optional<Cell> ground;
};

// A raised cell is met by its top and by its sides.
Pick pick(const gfx::Lens& lens, const Tableau& tableau, glm::vec2 pixel);

// Just over the head of a piece that stands at `feet`: where its life bar goes.
glm::vec3 overhead(const Standee& piece, glm::vec3 feet);

}  // namespace recre::duel
