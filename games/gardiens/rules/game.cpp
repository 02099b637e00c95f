#include "games/gardiens/rules/game.hpp"

#include <algorithm>

#include "engine/core/hash.hpp"
#include "games/gardiens/rules/hero.hpp"

namespace recre::gardiens {

Setup::Setup(Numbers tuned, Level played, int version)
    : numbers(std::move(tuned)),
      level(std::move(played)),
      path(level.path),
      pedestals(level.pedestals),
      rules(version) {
  pedestals.insert(pedestals.end(), level.bonusPedestals.begin(), level.bonusPedestals.end());
  for (const MonsterType& type : numbers.monsters) {
    topSpeed = std::max({topSpeed, type.speed, type.burrow ? type.speed * type.burrow->speedFactor : 0});
  }
}

Game startGame(std::shared_ptr<const Setup> setup, uint32_t seed) {
  Game game;
  game.random = Random(seed);
  game.seed = seed;
  game.gold = setup->level.gold;
  game.pedestalsAwake = static_cast<int>(setup->level.pedestals.size());
  game.damage.guardians.resize(setup->numbers.guardians.size());
  game.blessed = std::shared_ptr<const Numbers>(setup, &setup->numbers);
  if (setup->level.hero) game.hero = newHero(*setup);
  game.setup = std::move(setup);
  return game;
}

const Guardian* guardianOn(const Game& game, PedestalId pedestal) {
  const auto found = std::find_if(game.guardians.begin(), game.guardians.end(),
                                  [&](const Guardian& guardian) { return guardian.pedestal == pedestal; });
  return found == game.guardians.end() ? nullptr : &*found;
}

const Monster* monsterWithId(const Game& game, MonsterId id) {
  const auto found = std::partition_point(game.monsters.begin(), game.monsters.end(),
                                          [&](const Monster& monster) { return monster.id < id; });
  return found != game.monsters.end() && found->id == id ? &*found : nullptr;
}

// This list is part of the recording format: a field added to the state does not join it.
std::string hashOf(const Game& game) {
  Hasher hasher;
  hasher.add(game.phase, game.steps, game.wavesHeld, game.gold, game.kills, game.random.state(),
             game.monstersEntered, game.shotsFired, game.pedestalsAwake);
  hasher.add(game.guardians.size(), game.monsters.size(), game.shots.size(), game.arrivals.size());
  for (const Guardian& guardian : game.guardians) {
    hasher.add(guardian.pedestal, guardian.kind, guardian.level, guardian.spent, guardian.reloadSeconds,
               guardian.stunSeconds, guardian.beamTarget, guardian.heat);
  }
  for (const Monster& monster : game.monsters) {
    hasher.add(monster.id, monster.kind, monster.travelled, monster.offset, monster.life, monster.slowSeconds,
               monster.frozenSeconds, monster.stunSeconds, monster.pushes, monster.underground);
  }
  for (const Shot& shot : game.shots) hasher.add(shot.target, shot.position.x, shot.position.y);
  for (const double dealt : game.damage.guardians) hasher.add(dealt);
  hasher.add(game.damage.hero, game.damage.meteor, game.meteorsLeft, game.frostRechargeSeconds);
  for (const BlessingKind blessing : game.blessings) hasher.add(blessing);
  if (const auto& hero = game.hero) {
    hasher.add(hero->position.x, hero->position.y, hero->level, hero->experience, hero->life);
  }
  return hasher.hex();
}

}  // namespace recre::gardiens
