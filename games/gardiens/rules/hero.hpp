// The hero's rules. For the rules' own use: the game must have a hero.
#pragma once

#include "games/gardiens/rules/combat.hpp"
#include "games/gardiens/rules/decisions.hpp"

namespace recre::gardiens {

Hero newHero(const Setup& setup);

// He bars the road only while he stands still.
inline std::optional<Zone> barredArea(const Game& game) {
  const Hero& hero = *game.hero;
  if (hero.destination || hero.life <= 0) return std::nullopt;
  return Zone{hero.position, heroNumbersOf(game).blockRadius, false};
}

void moveHero(Game& game, Events& events);
void fightAsHero(Game& game, Events& events);
void rewardHero(Game& game, const Monster& defeated, Events& events);

// Stuns and hurts the monsters on the ground round him.
void shakeGround(Game& game, const HeroMove& move, Events& events);

}  // namespace recre::gardiens
