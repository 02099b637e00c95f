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

inline constexpr std::array<Cell, 8> headings = {
    {{0, -1}, {1, 0}, {0, 1}, {-1, 0}, {1, -1}, {1, 1}, {-1, 1}, {-1, -1}}};

// A diagonal counts as one cell.
inline int distance(Cell from, Cell to) { return std::max(std::abs(from.x - to.x), std::abs(from.y - to.y)); }

// The nearest of the eight headings, or none from a cell to itself.
Cell headingOf(Cell from, Cell to);
bool areAligned(Cell from, Cell to);

// On the board, with neither a piece nor a chasm.
bool isVacant(const Round& round, Cell cell);

// Pieces and smoke block a line that crosses their cell, not one that touches its corner. Smoke also hides
// its own cell from all but its neighbours.
bool isInSight(const Round& round, Cell from, Cell to);

// The cells of the board within `radius`, row by row.
Cells cellsAround(const Round& round, Cell centre, int radius);

// What a spell of `side`, coming from `from`, reaches. `target` is first.
Cells cellsOf(const Round& round, Area area, Side side, Cell from, Cell target);

Cell sanctumOf(int size, Side side);

// The trap on a cell that `viewer` knows of, its own first.
const Trap* knownTrapAt(const Round& round, Cell cell, Side viewer);

}  // namespace recre::duel
