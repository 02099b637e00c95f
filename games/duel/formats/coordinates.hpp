// A cell as players name it: a letter from the west, then a number from Rubis's back row. "a1" is south-west.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "games/duel/rules/cell.hpp"

namespace recre::duel {

std::string nameOf(Cell cell, int boardSize);
std::optional<Cell> cellNamed(std::string_view name, int boardSize);

}  // namespace recre::duel
