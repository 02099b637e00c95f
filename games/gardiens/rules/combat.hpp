// How monsters get hurt, slowed and pushed. For the rules' own use.
#pragma once

#include <algorithm>
#include <array>

#include "engine/core/step_clock.hpp"
#include "games/gardiens/rules/events.hpp"
#include "games/gardiens/rules/stats.hpp"

namespace recre::gardiens {

// Takes one step off a timer, which stops at 0. True while it is still running.
inline bool countDown(double& seconds) {
  if (seconds <= 0) return false;
  seconds -= stepSeconds;
  if (seconds > 0) return true;
  seconds = 0;
  return false;
}

inline bool canBeHit(const Monster& monster, bool reachesFlyers) {
  return monster.life > 0 && !monster.underground && (reachesFlyers || !monster.flies);
}

// Frozen or stunned: it neither walks, digs, strikes nor breathes.
inline bool isHeld(const Monster& monster) { return monster.frozenSeconds > 0 || monster.stunSeconds > 0; }

inline Monster* monsterWithId(Game& game, MonsterId id) {
  const Monster* found = monsterWithId(static_cast<const Game&>(game), id);
  return found != nullptr ? &game.monsters[found - game.monsters.data()] : nullptr;
}

struct Blow {
  enum class Manner : uint8_t {
    Hit,   // Armour comes off, then frost doubles the rest.
    Beam,  // Through armour, and with no event since it lands at every step.
    Exact  // Neither armour nor frost changes it.
  };
  double damage = 0;
  Source source;
  Manner manner = Manner::Hit;
};

// All damage goes through here.
void hurt(Game& game, Monster& monster, const Blow& blow, Events& events);

struct Zone {
  Vec2 centre{};
  double radius = 0;
  bool reachesFlyers = true;

  [[nodiscard]] bool holds(const Monster& monster) const {
    return isWithin(monster.position, centre, radius) && canBeHit(monster, reachesFlyers);
  }
};

template <typename Visit>
void forEachIn(Game& game, Zone area, Visit visit) {
  for (Monster& monster : game.monsters) {
    if (area.holds(monster)) visit(monster);
  }
}

// Hurts the `maxVictims` monsters nearest the centre, or all when that is 0. Returns how many.
int hurtNearest(Game& game, const Zone& area, int maxVictims, const Blow& blow, Events& events);

struct Impact {
  GuardianSeen shooter;
  Vec2 at{};
  Monster* target = nullptr;  // Null when a lob outlives it.
  Blow blow;
};

// Everything a guardian's hit does: its damage or blast, then its chain, slow and gust.
void strike(Game& game, const Impact& impact, Events& events);

// Call it when a monster may come into range sooner than by walking.
inline void wakeGuardians(Game& game) {
  for (Guardian& guardian : game.guardians) guardian.asleepUntil = 0;
}

}  // namespace recre::gardiens
