// The cards and numbers that a game is played with. They never change during it.
#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "engine/core/text.hpp"

namespace recre::camping {

inline constexpr int columns = 9;
inline constexpr int rows = 3;
inline constexpr int pitchCount = columns * rows;
inline constexpr int handSize = 5;
inline constexpr int fullGlass = 10;
inline constexpr int maxStrength = 9;
inline constexpr int maxValue = 10;
inline constexpr int maxCards = 256;

enum class Category : uint8_t { Defense, Attaque, Bibine };
inline constexpr std::array<std::string_view, 3> categoryNames = {"defense", "attaque", "bibine"};

enum class Special : uint8_t { Storm, Headache, Petanque };
inline constexpr std::array<std::string_view, 3> specialNames = {"storm", "headache", "petanque"};

// All of a card that the rules read.
struct Face {
  Category category = Category::Defense;
  int value = 1;

  bool operator==(const Face&) const = default;
};

struct Card {
  Face face;
  Text title;
  Text text;
  std::string picture;
};

// A place in the content's list of cards.
using CardId = uint8_t;

// A turn is one move of each camper. They are counted from 1.
struct Tuning {
  int stormPitches = 0;
  int headacheTurns = 0;
  int petanqueRefill = 0;
  int highSeasonTurn = 1;
  int turnsPerStake = 1;
  int closingTurn = 1;
};

struct Content {
  Tuning tuning;
  std::vector<Card> cards;  // At least one.

  [[nodiscard]] Face faceOf(CardId card) const { return cards[card].face; }
};

}  // namespace recre::camping
