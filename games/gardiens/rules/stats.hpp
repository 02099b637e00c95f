// The numbers in force in a game, blessings included. Rules, bots, menus and range circles all
// ask here. A reference lasts until the next blessing.
#pragma once

#include "games/gardiens/rules/game.hpp"

namespace recre::gardiens {

// `level` is from 1.
inline const GuardianStats& statsOf(const Game& game, GuardianKind kind, int level) {
  return (*game.blessed)[kind].levels[level - 1];
}
inline const GuardianStats& statsOf(const Game& game, const Guardian& guardian) {
  return statsOf(game, guardian.kind, guardian.level);
}
inline const MonsterType& statsOf(const Game& game, MonsterKind kind) { return (*game.blessed)[kind]; }
inline const Powers& powersOf(const Game& game) { return game.blessed->powers; }
inline const HeroNumbers& heroNumbersOf(const Game& game) { return game.blessed->hero; }
inline const HeroLevel& statsOf(const Game& game, const Hero& hero) {
  return heroNumbersOf(game).levels[hero.level - 1];
}

}  // namespace recre::gardiens
