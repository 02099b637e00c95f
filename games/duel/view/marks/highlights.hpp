// What the interface points out on the board. Each kind has a shape of its own, as well as a colour.
#pragma once

#include <optional>
#include <vector>

#include "games/duel/rules/cell.hpp"

namespace recre::duel {

struct Highlights {
  std::vector<Cell> walk;     // Where the selected piece may go.
  std::vector<Cell> targets;  // What a card, a blow or a disarming may aim at.
  std::vector<Cell> ground;   // Where a card may be aimed too, though it would reach nobody.
  std::vector<Cell> reach;    // How far a card goes, when it finds nothing to aim at.
  std::vector<Cell> area;     // What the aim under the pointer would reach, and the targets already chosen.
  std::vector<Cell> path;     // The walk under the pointer, from the piece's own cell to its end.
  std::optional<Cell> hovered;
  std::optional<Cell> selected;
  std::optional<Cell> cursor;  // The keyboard's.
};

}  // namespace recre::duel
