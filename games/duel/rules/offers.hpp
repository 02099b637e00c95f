// What an interface shows before a click. All of it is worked out from one side's observation.
#pragma once

#include <optional>
#include <vector>

#include "games/duel/rules/decisions.hpp"
#include "games/duel/rules/observation.hpp"

namespace recre::duel {

// Something that a piece can do to a cell without a card.
struct Offer {
  Cell at;
  Decision decision;  // A `Walk`, a `Strike` or a `Disarm`; a trap gives two.
  int cost = 0;
};

// Only those that are legal now.
std::vector<Offer> offersOf(const Observation& observation, PieceId piece);

// Why a card of the hand cannot be played at all just now.
std::optional<Refusal> checkCard(const Observation& observation, PieceId piece, CardId card);

// Targeting goes by steps. `begun` is a play with the targets chosen so far: it is whole when it has one for
// each of its card's aims. Only cells from which it can be finished are offered.
std::vector<Cell> nextTargets(const Observation& observation, const Play& begun);
std::optional<Refusal> checkNextTarget(const Observation& observation, const Play& begun, Cell cell);

// The cells within the next aim's range, whatever stands there.
std::vector<Cell> cellsInRange(const Observation& observation, const Play& begun);

// The highest threshold that the hand can pay for. `spareCards` suggests the discards.
int affordableThreshold(const Observation& observation, PieceId piece);

struct LifeChange {
  PieceId piece{};
  int change = 0;
  bool falls = false;
};

struct Preview {
  std::optional<Refusal> refusal;  // Then the rest may be empty.
  int cost = 0;
  std::vector<Cell> path;         // Of a walk, without the cell that it leaves.
  std::vector<Cell> area;         // Of a card or a blow.
  std::vector<Cell> trapsMet;     // Foes' visible traps that it would roll against.
  std::vector<LifeChange> lives;  // If no trap springs and no secret fires.
  bool wins = false;              // Likewise.
};

Preview previewOf(const Observation& observation, const Decision& decision);

}  // namespace recre::duel
