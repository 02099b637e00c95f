// One round, whole, secrets included. It is plain data of about 3 kB, and copies without allocating.
// Pages and bots are never given it: they get an `Observation`.
#pragma once

#include <array>
#include <optional>
#include <string>

#include "engine/core/random.hpp"
#include "games/duel/rules/content.hpp"
#include "games/duel/rules/short_list.hpp"
#include "games/duel/rules/tableau.hpp"

namespace recre::duel {

inline constexpr int minBoardSize = 6;
inline constexpr int maxBoardSize = 14;
inline constexpr int maxTeam = 10;
inline constexpr size_t maxCells = size_t{maxBoardSize} * maxBoardSize;
inline constexpr size_t maxSorcerers = size_t{2} * maxTeam;
// For each side.
inline constexpr size_t maxSummons = 10;  // In a whole round.
inline constexpr size_t maxTraps = 8;
inline constexpr size_t maxOmens = 4;

inline constexpr int lowestThreshold = 2;  // Each step above it costs one discard.
inline constexpr int highestThreshold = 4;
inline constexpr int dieFaces = 6;

struct Piece {
  PieceId id{};
  Side side = Side::Rubis;
  Figure figure = Figure::Pyromancer;
  std::optional<Figure> form;
  int8_t formTurns = 0;
  Cell at;
  int8_t life = 0;  // 0 once fallen.
  int8_t maxLife = 0;
  int8_t formerLife = 0;   // When its side's last turn ended.
  bool hasStruck = false;  // This turn.
  std::array<int8_t, statusIds.size()> statuses{};

  [[nodiscard]] bool stands() const { return life > 0; }
  [[nodiscard]] int amountOf(Status status) const { return statuses[static_cast<size_t>(status)]; }
  [[nodiscard]] bool is(Status status) const { return amountOf(status) > 0; }

  bool operator==(const Piece&) const = default;
};

using Cards = ShortList<CardId, maxHand>;

// What only its side knows of a sorcerer. Even the number of cards is secret: it would tell a threshold.
struct Hand {
  Cards cards;        // Oldest first.
  uint16_t pile = 0;  // A bit for each place of the deck that is still to be drawn.
  std::optional<CardId> reaction;

  bool operator==(const Hand&) const = default;
};

// What anyone who watches can work out about a sorcerer's hand.
struct Tally {
  uint16_t played = 0;  // A bit for each place of the deck that was seen played.
  int8_t held = 0;      // Its cards, had it never discarded.
  int8_t secrets = 0;   // Played face down, and not seen since.

  bool operator==(const Tally&) const = default;
};

struct Trap {
  Cell at;
  Side owner = Side::Rubis;
  PieceId caster{};
  CardId card{};
  int8_t threshold = lowestThreshold;
  int8_t power = 0;  // Its caster's extra damage, when it was laid.
  bool isHidden = false;

  bool operator==(const Trap&) const = default;
};

struct PendingOmen {
  Omen omen;
  PieceId caster{};
  int8_t power = 0;

  bool operator==(const PendingOmen&) const = default;
};

struct Square {
  Tile tile;
  Side coveredBy = Side::Rubis;  // The terrain wears as this side's turns begin.
  std::optional<PieceId> occupant;

  bool operator==(const Square&) const = default;
};

struct Outcome {
  std::optional<Side> winner;  // Empty for a draw.
  Victory victory = Victory::Life;

  bool operator==(const Outcome&) const = default;
};

struct Round {
  const Content* content = nullptr;  // It must outlive the round.
  int size = 0;                      // The board is square.
  Side first = Side::Rubis;
  Side toPlay = Side::Rubis;
  int turn = 1;  // Both sides play turn 1, then turn 2...
  // By side: the action points left to the side to play, and the other's reserve.
  std::array<int, 2> points{};
  int received = 0;  // By the side to play, this turn: `maxPoints` caps it.
  std::optional<Outcome> outcome;

  std::array<Square, maxCells> squares{};
  ShortList<Cell, 2> runes;
  ShortList<Piece, maxSorcerers + 2 * maxSummons> pieces;  // By id, the fallen too. Sorcerers come first.
  std::array<Hand, maxSorcerers> hands{};                  // By id.
  std::array<Tally, maxSorcerers> tallies{};
  ShortList<Trap, 2 * maxTraps> traps;
  ShortList<PendingOmen, 2 * maxOmens> omens;

  // Apart, so that neither the dice nor a side's cards depend on what the other side draws.
  Random dice;
  std::array<Random, 2> shuffles;

  [[nodiscard]] const Numbers& numbers() const { return content->numbers; }
  [[nodiscard]] bool contains(Cell cell) const {
    return cell.x >= 0 && cell.y >= 0 && cell.x < size && cell.y < size;
  }
  [[nodiscard]] size_t indexOf(Cell cell) const { return cell.y * size + cell.x; }
  [[nodiscard]] const Square& square(Cell cell) const { return squares[indexOf(cell)]; }
  [[nodiscard]] Square& square(Cell cell) { return squares[indexOf(cell)]; }
  [[nodiscard]] const Tile& tile(Cell cell) const { return square(cell).tile; }
  [[nodiscard]] const Piece& piece(PieceId id) const { return pieces[static_cast<size_t>(id)]; }
  [[nodiscard]] Piece& piece(PieceId id) { return pieces[static_cast<size_t>(id)]; }
  [[nodiscard]] const Piece* pieceAt(Cell cell) const {
    const auto& occupant = square(cell).occupant;
    return occupant ? &piece(*occupant) : nullptr;
  }
  // Sorcerers only.
  [[nodiscard]] const Hand& hand(PieceId id) const { return hands[static_cast<size_t>(id)]; }
  [[nodiscard]] Hand& hand(PieceId id) { return hands[static_cast<size_t>(id)]; }
  [[nodiscard]] const Tally& tally(PieceId id) const { return tallies[static_cast<size_t>(id)]; }
  [[nodiscard]] Tally& tally(PieceId id) { return tallies[static_cast<size_t>(id)]; }
  [[nodiscard]] int pointsOf(Side side) const { return points[static_cast<size_t>(side)]; }
  [[nodiscard]] int& pointsOf(Side side) { return points[static_cast<size_t>(side)]; }

  bool operator==(const Round&) const = default;
};

// Sixteen hexadecimal digits, over every field but the content.
std::string hashOf(const Round& round);

}  // namespace recre::duel
