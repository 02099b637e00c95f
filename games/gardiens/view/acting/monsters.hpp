// What a monster is doing in a frame, and what ails it.
#pragma once

#include "games/gardiens/view/acting/action.hpp"
#include "games/gardiens/view/acting/script.hpp"

namespace recre::gardiens {

inline constexpr double entranceSeconds = 0.35;
inline constexpr double birthSeconds = 0.4;
inline constexpr double burrowSeconds = 0.22;
inline constexpr double thawSeconds = 0.25;
inline constexpr double inhaleSeconds = 0.25;

// One monster, between the two steps of the frame. Shares go from 0 to 1.
struct Walk {
  const Monster& monster;
  const MonsterCues& cues;
  const MonsterType& type;
  double travelled = 0;
  Vec2 at{};           // On the rounded route.
  double seconds = 0;  // Its own clock.

  [[nodiscard]] double chill() const;
  [[nodiscard]] double flash() const;  // From a hit; less for a boss, which is hit all the time.
  [[nodiscard]] double sunk() const;
  [[nodiscard]] double moundRise() const;
  [[nodiscard]] double lifeLeft() const { return monster.life / monster.fullLife; }
  [[nodiscard]] double lifeJustLost() const;

  // A strengthened monster smoulders, and more so each time its strength is five times greater.
  [[nodiscard]] double aura() const;
  [[nodiscard]] int auraRank() const;
};

// `monster` is one of the frame's game.
Walk walkOf(const Script& script, const Monster& monster);

Action actionOf(const Script& script, const Walk& walk);

// Where it now is, or else where it was last seen.
Vec2 whereIs(const Script& script, const MonsterSeen& monster);

// How long it stays once beaten.
inline double gaspSecondsOf(const MonsterType& type) { return type.boss ? 0.7 : 0.12; }

// Turned earth lies where a digger passed: `draw(place, freshness)`.
template <typename Draw>
void forEachClod(const Script& script, const Walk& walk, Draw draw) {
  constexpr double clodCells = 0.25;
  constexpr int clods = 5;
  const double clod = walk.travelled / clodCells;
  for (int back = 0; back < clods && back < walk.cues.dug * 6; ++back) {
    const double at = std::max(0.0, std::floor(clod) - back) * clodCells;
    draw(script.route.pointAt(at, walk.monster.offset, walk.monster.segment),
         1 - (back + fractionOf(clod)) / clods);
  }
}

}  // namespace recre::gardiens
