#include "games/duel/formats/coordinates.hpp"

#include "games/duel/rules/board.hpp"

namespace recre::duel {

std::string nameOf(Cell cell, int boardSize) {
  return static_cast<char>('a' + cell.x) + std::to_string(boardSize - cell.y);
}

std::optional<Cell> cellNamed(std::string_view name, int boardSize) {
  const int column = name.empty() ? -1 : name.front() - 'a';
  if (column < 0 || column >= boardSize) return std::nullopt;
  for (int row = 0; row < boardSize; ++row) {
    if (nameOf(cellAt(column, row), boardSize) == name) return cellAt(column, row);
  }
  return std::nullopt;
}

}  // namespace recre::duel
