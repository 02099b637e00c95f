// What every actor and effect is drawn from, and where actors are.
#pragma once

#include "games/gardiens/view/acting/guardians.hpp"
#include "games/gardiens/view/acting/monsters.hpp"
#include "games/gardiens/view/pixel/actors/troupe.hpp"

namespace recre::gardiens::pixel {

struct Show : Script {
  Stage& stage;
  const Troupe& troupe;
};

// A point in the air, in pixels.
struct Place {
  Vec2 ground{};
  double height = 0;

  [[nodiscard]] Vec2 shown() const { return {ground.x, ground.y - height}; }
  [[nodiscard]] Place raised(double by) const { return {ground, height + by}; }
  // It shows at the same point, but is sorted as if its ground were at `y`.
  [[nodiscard]] Place atDepth(double y) const { return {{ground.x, y}, y - shown().y}; }
};

inline Place between(Place from, Place to, double share) {
  return {lerp(from.ground, to.ground, share), from.height + (to.height - from.height) * share};
}

// Feet rest a little below the place that the rules give, so that a body looks centred on it.
inline Place feetAt(Vec2 cells) { return {toPixels(cells) + Vec2{0, 3}}; }

inline Place feetOn(const Show& show, PedestalId pedestal) {
  return {toPixels(show.frame.game.setup->pedestals[indexOf(pedestal)]), pedestalLift};
}

inline Place gateOf(const Show& show) { return {toPixels(show.frame.game.setup->level.path.back())}; }

inline Place muzzleOf(const Role& role, Place feet, bool facesLeft) {
  return {feet.ground + Vec2{facesLeft ? -role.muzzle.x : role.muzzle.x, 0}, feet.height - role.muzzle.y};
}

inline Place feetOf(const Show& show, const Monster& monster) { return feetAt(walkOf(show, monster).at); }
inline Place feetOf(const Show& show, const MonsterSeen& monster) { return feetAt(whereIs(show, monster)); }

template <typename AnyMonster>
Place chestOf(const Show& show, const AnyMonster& monster) {
  return feetOf(show, monster).raised(show.troupe.of(monster.kind).chest());
}

inline bool facesLeft(const Show& show, const Guardian& guardian) {
  return gazeOf(show, guardian).x < guardian.position.x;
}

inline bool watchesLeft(const Show& show, PedestalId pedestal) {
  return show.route.watchedFrom(pedestal).x < show.frame.game.setup->pedestals[indexOf(pedestal)].x;
}

void putGuardians(const Show& show);
void putMonsters(const Show& show);
void putHero(const Show& show);
void putShots(const Show& show);  // Beams too.
void putMeteors(const Show& show);
void putEnding(const Show& show);  // What goes on for as long as a game is over.

}  // namespace recre::gardiens::pixel
