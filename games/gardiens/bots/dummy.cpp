#include "games/gardiens/bots/dummy.hpp"

#include <cassert>

#include "engine/core/step_clock.hpp"
#include "games/gardiens/rules/decisions.hpp"
#include "games/gardiens/rules/step.hpp"

namespace recre::gardiens {
namespace {

constexpr int fileLength = 10;
constexpr double fileSpacingSeconds = 1;
constexpr double cellsFromPath = 2;
constexpr double unbeatable = 1e9;  // As a strength.

// The path goes on long enough for the last monster to pass before the first reaches its end.
Level trainingGround(const Numbers& numbers, MonsterKind monster, double range) {
  Level level;
  level.gold = INT32_MAX;
  level.path = {{-range - 1, 0}, {1e6, 0}};
  level.pedestals = {{0, cellsFromPath}};
  level.arrivals.assign(numbers.guardians.size(), 1);
  level.waves = {{{monster, numbers[monster].boss ? 1 : fileLength, fileSpacingSeconds, 0, unbeatable}}};
  return level;
}

struct Passage {
  double damage = 0;
  int64_t stepsInRange = 0;  // Summed over the monsters.
  int64_t stepsWithATarget = 0;
};

Passage watchFileGoBy(Game game, const std::vector<Decision>& decisions, double range) {
  Events events;
  for (const Decision& decision : decisions) {
    [[maybe_unused]] const auto refusal = decide(game, decision, events);
    assert(!refusal);
  }
  Passage passage;
  for (bool allPast = false; !allPast; events.clear()) {
    step(game, events);
    allPast = game.arrivals.empty() && game.shots.empty();
    const int64_t earlier = passage.stepsInRange;
    for (const Monster& monster : game.monsters) {
      if (isWithin(monster.position, game.setup->pedestals.front(), range)) ++passage.stepsInRange;
      allPast = allPast && monster.position.x > range && monster.pushLeft == 0;
    }
    if (passage.stepsInRange > earlier) ++passage.stepsWithATarget;
  }
  for (const double dealt : game.damage.guardians) passage.damage += dealt;
  return passage;
}

double yieldOf(const Numbers& numbers, GuardianKind guardian, int level) {
  const GuardianStats& stats = numbers[guardian].levels[level - 1];
  if (!stats.attacks()) return stats.harvest;
  double damage = 0;
  for (size_t monster = 0; monster < numbers.monsters.size(); ++monster) {
    if (numbers.monsters[monster].boss) continue;
    damage += tryAgainstDummies(numbers, guardian, level, static_cast<MonsterKind>(monster)).damage;
  }
  return damage;
}

}  // namespace

DummyResult tryAgainstDummies(const Numbers& numbers, GuardianKind guardian, int level, MonsterKind monster) {
  const double range = numbers[guardian].levels[level - 1].range;
  const Game game =
      startGame(std::make_shared<const Setup>(numbers, trainingGround(numbers, monster, range)), 1);
  std::vector<Decision> decisions = {Build{PedestalId{}, guardian}};
  decisions.insert(decisions.end(), level - 1, Upgrade{});
  decisions.emplace_back(LaunchWave{});

  const Passage guarded = watchFileGoBy(game, decisions, range);
  const Passage unguarded = watchFileGoBy(game, {LaunchWave{}}, range);
  DummyResult result;
  result.damage = guarded.damage / game.setup->level.waves.front().front().count;
  result.lifeShare = result.damage / numbers[monster].life;
  if (guarded.stepsWithATarget > 0)
    result.damagePerSecond = guarded.damage * stepsPerSecond / static_cast<double>(guarded.stepsWithATarget);
  if (unguarded.stepsInRange > 0) {
    result.holdFactor =
        static_cast<double>(guarded.stepsInRange) / static_cast<double>(unguarded.stepsInRange);
  }
  return result;
}

double upgradeReturn(const Numbers& numbers, GuardianKind guardian, int level) {
  const auto& levels = numbers[guardian].levels;
  const double fromBuilding = yieldOf(numbers, guardian, 1) / levels.front().price;
  const double gain = yieldOf(numbers, guardian, level) - yieldOf(numbers, guardian, level - 1);
  return fromBuilding > 0 ? gain / levels[level - 1].price / fromBuilding : 0;
}

std::vector<DummyRow> tryEachLevel(const Numbers& numbers, GuardianKind guardian) {
  std::vector<DummyRow> rows;
  for (int level = 1; level <= topGuardianLevel; ++level) {
    DummyRow row{numbers[guardian].id, level, numbers[guardian].levels[level - 1].price};
    if (level > 1) row.upgradeReturn = upgradeReturn(numbers, guardian, level);
    for (size_t monster = 0; monster < numbers.monsters.size(); ++monster)
      row.against.push_back(tryAgainstDummies(numbers, guardian, level, static_cast<MonsterKind>(monster)));
    rows.push_back(std::move(row));
  }
  return rows;
}

}  // namespace recre::gardiens
