// What one side knows. Views, pages and bots are given nothing else.
#pragma once

#include "games/duel/rules/events.hpp"
#include "games/duel/rules/round.hpp"

namespace recre::duel {

struct Observation {
  Side side = Side::Rubis;
  // The round without the other side's hands, reactions, hidden traps and thresholds (0 here), and without
  // the dice and the draws to come. Every question that takes a round can be asked of it.
  Round known;

  bool operator==(const Observation&) const = default;
};

Observation observe(const Round& round, Side side);
Tableau tableauOf(const Observation& observation);

// A whole round that would give this observation, with all that is unknown drawn from `random`.
Round sampleRound(const Observation& observation, Random& random);

Events seenBy(const Content& content, const Events& events, Side side);

// Whether the other side has played a secret that could be a trap.
bool mayFaceHiddenTrap(const Round& round, Side side);

}  // namespace recre::duel
