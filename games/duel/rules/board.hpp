// Distances, sight and areas.
#pragma once

#include <algorithm>
#include <array>
#include <cstdlib>

#include "games/duel/rules/round.hpp"

namespace recre::duel {

using Cells = ShortList<Cell, maxCells>;

constexpr Cell cellAt(int x, int y) { return {static_cast<int8_t>(x), static_cast<int8_t>(y)}; }
constexpr Cell shifted(Cell cell, Cell heading, int times = 1) {
  return cellAt(cell.x + heading.x * times, cell.y + heading.y * times);
}

// The same cell for the other side: the board given a half turn.
constexpr Cell mirrored(Cell cell, int size) { return cellAt(size - 1 - cell.x, size - 1 - cell.y); }

// The four straight ones come first.
inline constexpr std::array<Cell, 8> headings = {
    {{0, -1}, {1, 0}, {0, 1}, {-1, 0}, {1, -1}, {1, 1}, {-1, 1}, {-1, -1}}};

// A diagonal counts as one cell.
inline int distance(Cell from, Cell to) { return std::max(std::abs(from.x - to.x), std::abs(from.y - to.y)); }

// The nearest of the eight headings, or none from a cell to itself.
Cell headingOf(Cell from, Cell to);
bool areAligned(Cell from, Cell to);

// On the board, with neither a piece nor a chasm.
inline bool isVacant(const Round& round, Cell cell) {
  return round.contains(cell) && !round.square(cell).occupant && round.tile(cell).terrain != Terrain::Chasm;
}

inline bool canSink(const Square& square) {
  return !square.occupant && !square.tile.isRaised && square.tile.site == Site::None;
}

inline bool isClimb(const Round& round, Cell from, Cell to) {
  return round.tile(to).isRaised && !round.tile(from).isRaised;
}

// Pieces and smoke block a line that crosses their cell, not one that touches its corner. Smoke also hides
// its own cell from all but its neighbours.
bool isInSight(const Round& round, Cell from, Cell to);

// The cells of the board within `radius`, row by row.
Cells cellsAround(const Round& round, Cell centre, int radius);

// What a spell of `side`, coming from `from`, reaches. `target` is first.
Cells cellsOf(const Round& round, Area area, Side side, Cell from, Cell target);

Cell sanctumOf(int size, Side side);

// Each side may have one trap on a cell.
const Trap* trapAt(const Round& round, Cell cell, Side owner);
const Trap* visibleTrapAt(const Round& round, Cell cell, Side owner);

// Those whose traps a step on the ground sets off: the two whose corner a diagonal brushes, then `to`.
ShortList<Cell, 3> cellsTouched(Cell from, Cell to);

}  // namespace recre::duel
