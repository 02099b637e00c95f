#include "games/gardiens/rules/step.hpp"

#include "games/gardiens/rules/guardians.hpp"
#include "games/gardiens/rules/hero.hpp"
#include "games/gardiens/rules/monsters.hpp"
#include "games/gardiens/rules/powers.hpp"
#include "games/gardiens/rules/waves.hpp"

namespace recre::gardiens {

bool isIdle(const Game& game) {
  if (game.phase == Phase::Fighting) return false;
  return isOver(game) || !game.hero || !game.hero->destination;
}

// The order is a rule: recordings depend on it.
void step(Game& game, Events& events) {
  if (isIdle(game)) return;
  ++game.steps;
  if (game.phase == Phase::Preparing) return moveHero(game, events);

  admitMonsters(game, events);
  moveMonsters(game, events);
  if (isOver(game)) return;  // No late shot may save the castle.
  if (game.breathers > 0) breatheFire(game, events);
  if (game.hero) {
    moveHero(game, events);
    fightAsHero(game, events);
  }
  fireGuardians(game, events);
  moveShots(game, events);
  if (game.setup->level.powers) advancePowers(game, events);
  if (game.fallen > 0) removeDefeated(game, events);
  endWaveIfClear(game, events);
}

}  // namespace recre::gardiens
