#include "games/duel/rules/traps.hpp"

#include "games/duel/rules/casting.hpp"
#include "games/duel/rules/hands.hpp"

namespace recre::duel {

bool rollAgainst(Action action, Trap trap, Piece& victim) {
  Round& round = action.round;
  const int value = 1 + round.dice.below(dieFaces);
  const bool springs = value < trap.threshold;
  action.tell(DieRolled{victim.side, trap.at, value, trap.threshold, trap.card});
  removeTrap(action, trap, springs);
  if (trap.isHidden) revealSecret(round, trap.caster, trap.card);
  if (!springs) return false;

  const Casting casting = {.side = trap.owner,
                           .caster = trap.caster,
                           .from = trap.at,
                           .targets = {victim.at},
                           .power = trap.power};
  announce(action, casting, trap.card, Occasion::Trap);
  resolve(action, round.content->card(trap.card).spell, casting);
  return true;
}

}  // namespace recre::duel
