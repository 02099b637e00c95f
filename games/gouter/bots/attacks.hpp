// When to strike, shoot or throw the candle, and where to aim.
#pragma once

#include <optional>

#include "games/gouter/bots/situation.hpp"

namespace recre::gouter::bots {

// Whether its attack wears the cake away from afar.
inline bool isShooter(Character character) {
  return character == Character::Mamie || character == Character::Pyromanchot ||
         character == Character::Magicien;
}

// The direction that lands `shot` on a rival who keeps running. Empty when it cannot get there.
std::optional<Vec2> aimOf(const Situation& now, const Shot& shot, const Fighter& rival);

// Whom it has a reason to hit: the holder, or else whoever is closing in on the cherry. May be null.
const Fighter* quarryOf(const Situation& now);

// Both are empty unless it is worth doing now.
std::optional<Vec2> attackAim(const Situation& now, const Fighter& quarry);
std::optional<Vec2> candleAim(const Situation& now, const Fighter& quarry);

}  // namespace recre::gouter::bots
