#include "games/duel/rules/board.hpp"

namespace recre::duel {
namespace {

int signOf(int value) { return static_cast<int>(value > 0) - static_cast<int>(value < 0); }

bool blocksSight(const Square& square) { return square.occupant || square.tile.terrain == Terrain::Smoke; }

void addRay(const Round& round, Cells& cells, Cell from, Cell heading, int length) {
  if (heading == Cell{}) return;
  for (int step = 1; step <= length && round.contains(shifted(from, heading, step)); ++step) {
    cells.add(shifted(from, heading, step));
  }
}

void addJumps(const Round& round, Cells& cells, Side side, int jumps) {
  for (int jump = 0; jump < jumps; ++jump) {
    const Piece* nearest = nullptr;
    int shortest = round.numbers().chainReach + 1;
    for (const Piece& piece : round.pieces) {
      if (!piece.stands() || piece.side == side || cells.contains(piece.at)) continue;
      if (distance(cells.back(), piece.at) >= shortest) continue;
      shortest = distance(cells.back(), piece.at);
      nearest = &piece;
    }
    if (nearest == nullptr) return;
    cells.add(nearest->at);
  }
}

}  // namespace

Cell headingOf(Cell from, Cell to) {
  const int across = to.x - from.x;
  const int down = to.y - from.y;
  return cellAt(2 * std::abs(across) > std::abs(down) ? signOf(across) : 0,
                2 * std::abs(down) > std::abs(across) ? signOf(down) : 0);
}

bool areAligned(Cell from, Cell to) {
  return from.x == to.x || from.y == to.y || std::abs(from.x - to.x) == std::abs(from.y - to.y);
}

bool isInSight(const Round& round, Cell from, Cell to) {
  if (distance(from, to) <= 1) return true;
  if (round.tile(to).terrain == Terrain::Smoke) return false;
  const int across = std::abs(to.x - from.x);
  const int down = std::abs(to.y - from.y);
  const Cell heading = cellAt(signOf(to.x - from.x), signOf(to.y - from.y));
  // Above zero, the line leaves a cell by its side; below, by its top or bottom; at zero, by its corner.
  int lean = across - down;
  for (Cell cell = from;;) {
    const int leaving = lean;
    if (leaving >= 0) {
      cell = cellAt(cell.x + heading.x, cell.y);
      lean -= 2 * down;
    }
    if (leaving <= 0) {
      cell = cellAt(cell.x, cell.y + heading.y);
      lean += 2 * across;
    }
    if (cell == to) return true;
    if (blocksSight(round.square(cell))) return false;
  }
}

Cells cellsAround(const Round& round, Cell centre, int radius) {
  Cells cells;
  for (int y = std::max(0, centre.y - radius); y <= std::min(round.size - 1, centre.y + radius); ++y) {
    for (int x = std::max(0, centre.x - radius); x <= std::min(round.size - 1, centre.x + radius); ++x) {
      cells.add(cellAt(x, y));
    }
  }
  return cells;
}

Cells cellsOf(const Round& round, Area area, Side side, Cell from, Cell target) {
  Cells cells = {target};
  const Cell ahead = headingOf(from, target);
  switch (area.shape) {
    case Shape::Single: break;
    case Shape::Burst:
      for (const Cell cell : cellsAround(round, target, area.size)) {
        if (cell != target) cells.add(cell);
      }
      break;
    case Shape::Cross:
      for (size_t arm = 0; arm < 4; ++arm) addRay(round, cells, target, headings[arm], area.size);
      break;
    case Shape::Line: addRay(round, cells, target, ahead, area.size); break;
    case Shape::Wall:
      addRay(round, cells, target, cellAt(-ahead.y, ahead.x), area.size);
      addRay(round, cells, target, cellAt(ahead.y, -ahead.x), area.size);
      break;
    case Shape::Chain: addJumps(round, cells, side, area.size); break;
  }
  return cells;
}

Cell sanctumOf(int size, Side side) {
  const Cell south = cellAt(size / 2, size - 1);
  return side == Side::Rubis ? south : mirrored(south, size);
}

const Trap* trapAt(const Round& round, Cell cell, Side owner) {
  for (const Trap& trap : round.traps) {
    if (trap.at == cell && trap.owner == owner) return &trap;
  }
  return nullptr;
}

const Trap* visibleTrapAt(const Round& round, Cell cell, Side owner) {
  const Trap* trap = trapAt(round, cell, owner);
  return trap != nullptr && !trap->isHidden ? trap : nullptr;
}

ShortList<Cell, 3> cellsTouched(Cell from, Cell to) {
  if (from.x == to.x || from.y == to.y) return {to};
  return {Cell{to.x, from.y}, Cell{from.x, to.y}, to};
}

}  // namespace recre::duel
