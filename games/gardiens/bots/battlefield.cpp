#include "games/gardiens/bots/battlefield.hpp"

#include <algorithm>

#include "games/gardiens/rules/stats.hpp"

namespace recre::gardiens {

const Monster* leadingMonster(const Game& game) {
  const Monster* leader = nullptr;
  for (const Monster& monster : game.monsters) {
    if (!monster.underground && (leader == nullptr || monster.travelled > leader->travelled))
      leader = &monster;
  }
  return leader;
}

std::optional<Cluster> richestCluster(const Game& game, int fewest) {
  const MeteorStats& meteor = powersOf(game).meteor;
  std::vector<Cluster> predicted;
  for (const Monster& monster : game.monsters) {
    if (monster.underground) continue;
    predicted.push_back(
        {game.setup->path.pointAt(monster.travelled + monster.pace * meteor.fallSeconds), 1, monster.life});
  }
  std::optional<Cluster> richest;
  for (const Cluster& candidate : predicted) {
    Cluster cluster{candidate.centre};
    for (const Cluster& other : predicted) {
      if (!isWithin(other.centre, cluster.centre, meteor.radius)) continue;
      ++cluster.count;
      cluster.life += other.life;
    }
    if (cluster.count >= fewest && (!richest || cluster.life > richest->life)) richest = cluster;
  }
  return richest;
}

double lifeShareUnderFire(const Game& game, int guardians) {
  double underFire = 0;
  double all = 0;
  for (const Monster& monster : game.monsters) {
    const auto reaches = [&](const Guardian& guardian) {
      return isWithin(guardian.position, monster.position, statsOf(game, guardian).range);
    };
    all += monster.life;
    if (std::count_if(game.guardians.begin(), game.guardians.end(), reaches) >= guardians)
      underFire += monster.life;
  }
  return all > 0 ? underFire / all : 0;
}

int walkersNear(const Game& game, Vec2 point, double radius) {
  return static_cast<int>(
      std::count_if(game.monsters.begin(), game.monsters.end(), [&](const Monster& monster) {
        return !monster.flies && !monster.underground && isWithin(monster.position, point, radius);
      }));
}

}  // namespace recre::gardiens
