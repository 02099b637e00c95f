// Reactions and talents, which act by themselves. Private to the rules.
#pragma once

#include "games/duel/rules/action.hpp"
#include "games/duel/rules/casting.hpp"

namespace recre::duel {

struct Stimulus {
  Trigger trigger{};
  const Piece* other = nullptr;  // The attacker, the caster, the dying ally or the one that fell.
  Family family{};               // Of the card that it played, and that card's target.
  Cell target;
};

bool wouldReact(const Round& round, const Piece& watcher, const Stimulus& stimulus);

// Fires its reaction, then its talent, if they wait for this.
Answer notice(Action action, Piece& watcher, const Stimulus& stimulus);

}  // namespace recre::duel
