// Where a piece can walk, and by which path: the cheapest, then the safest that its side knows, then the
// shortest.
#pragma once

#include <optional>

#include "games/duel/rules/round.hpp"

namespace recre::duel {

struct Destination {
  Cell at;
  int cost = 0;  // In action points, whether or not the side has them.
};

struct Step {
  Cell to;
  bool isSlide = false;
};

struct Route {
  ShortList<Step, 32> steps;  // Without the cell that it leaves.
  int cost = 0;
};

// Row by row. Neither asks whether the piece is free to move.
ShortList<Destination, maxCells> destinationsOf(const Round& round, const Piece& piece);
std::optional<Route> routeTo(const Round& round, const Piece& piece, Cell to);

}  // namespace recre::duel
