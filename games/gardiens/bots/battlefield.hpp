// What a simulated player reads from the monsters on the map.
#pragma once

#include <optional>

#include "games/gardiens/rules/game.hpp"

namespace recre::gardiens {

// The monster furthest along the path, if any is above ground.
const Monster* leadingMonster(const Game& game);

inline double cellsToGate(const Game& game, const Monster& monster) {
  return game.setup->path.length() - monster.travelled;
}

struct Cluster {
  Vec2 centre{};
  int count = 0;
  double life = 0;
};

// Where a meteor called now would find most life, among groups of at least `fewest` monsters.
std::optional<Cluster> richestCluster(const Game& game, int fewest);

// Of all the monsters' life, the share that `guardians` guardians or more can reach.
double lifeShareUnderFire(const Game& game, int guardians);

// Monsters on the ground within `radius` of `point`.
int walkersNear(const Game& game, Vec2 point, double radius);

}  // namespace recre::gardiens
