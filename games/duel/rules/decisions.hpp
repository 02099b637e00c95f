// The one door into a round. No answer of `check`, `costOf` or `legalDecisions` depends on anything that is
// hidden from the side to play, so they may be asked of its observation's `known` round.
#pragma once

#include <optional>
#include <variant>
#include <vector>

#include "games/duel/rules/events.hpp"
#include "games/duel/rules/refusal.hpp"
#include "games/duel/rules/round.hpp"

namespace recre::duel {

using Targets = ShortList<Cell, 2>;
using Discards = ShortList<CardId, highestThreshold - lowestThreshold>;

struct EndTurn {
  bool operator==(const EndTurn&) const = default;
};

// The rules choose the path: see routes.hpp.
struct Walk {
  PieceId piece{};
  Cell to;

  bool operator==(const Walk&) const = default;
};

struct Play {
  PieceId piece{};
  CardId card{};
  Targets targets;    // One for each of the card's aims.
  Discards discards;  // For a trap only: each raises its threshold by one.

  [[nodiscard]] int threshold() const { return lowestThreshold + static_cast<int>(discards.size()); }
  bool operator==(const Play&) const = default;
};

// The blow of a familiar or of a form, once a turn.
struct Strike {
  PieceId piece{};
  Cell target;

  bool operator==(const Strike&) const = default;
};

struct Disarm {
  PieceId piece{};
  Cell trap;
  bool byDie = false;

  bool operator==(const Disarm&) const = default;
};

using Decision = std::variant<EndTurn, Walk, Play, Strike, Disarm>;

std::optional<Refusal> check(const Round& round, const Decision& decision);

// In action points. It answers for a decision that is only too dear, too.
int costOf(const Round& round, const Decision& decision);

// A refusal changes nothing. The events hold both sides' secrets: pass them through `seenBy`.
[[nodiscard]] std::optional<Refusal> decide(Round& round, const Decision& decision, Events& events);

// For search: `decision` must be legal, and no event is built.
void applyLegal(Round& round, const Decision& decision);

// Replaces `out` with all that `check` accepts, `EndTurn` first, except that a trap comes with one choice of
// discards for each threshold. Empty once the round is over.
void legalDecisions(const Round& round, std::vector<Decision>& out);

// The `count` cards that a sorcerer would least miss when it plays `trap`: doubles, then the oldest.
// Fewer when it has not enough.
Discards spareCards(const Round& round, PieceId piece, CardId trap, size_t count);

}  // namespace recre::duel
