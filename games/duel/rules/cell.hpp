#pragma once

#include <cstdint>

namespace recre::duel {

// Columns go from west to east. Row 0, in the north, is Myrtille's back row.
struct Cell {
  int8_t x = 0;
  int8_t y = 0;

  bool operator==(const Cell&) const = default;
};

// Unique within a round: a fallen piece's id is not given again.
enum class PieceId : uint8_t {};

// A place in the content's list of cards.
enum class CardId : uint8_t {};

}  // namespace recre::duel
