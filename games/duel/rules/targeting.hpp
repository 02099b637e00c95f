// Whether a piece may act, and on what, one step at a time. Private to the rules.
#pragma once

#include <optional>

#include "games/duel/rules/board.hpp"
#include "games/duel/rules/decisions.hpp"

namespace recre::duel {

// The round goes on, and the piece is of the side to play, standing and not stunned.
std::optional<Refusal> checkActor(const Round& round, PieceId id);

// The rest are for a piece that has passed `checkActor`.
std::optional<Refusal> checkFreeToMove(const Piece& piece);

// All that does not depend on the targets.
std::optional<Refusal> checkPlayable(const Round& round, const Piece& caster, CardId card);

// The target that follows `chosen`, which must be sound and not yet whole.
std::optional<Refusal> checkTarget(const Round& round, const Piece& caster, const Card& card,
                                   const Targets& chosen, Cell cell);
Cells cellsWithinAim(const Round& round, const Piece& caster, const Card& card, const Targets& chosen);
// Those that pass `checkTarget`, in a fixed order.
Cells targetsAfter(const Round& round, const Piece& caster, const Card& card, const Targets& chosen);

std::optional<Refusal> checkStrike(const Round& round, const Piece& piece, Cell target);
std::optional<Refusal> checkDisarm(const Round& round, const Piece& piece, Cell trap);

}  // namespace recre::duel
