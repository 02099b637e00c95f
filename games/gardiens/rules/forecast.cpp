#include "games/gardiens/rules/forecast.hpp"

#include <algorithm>

#include "engine/core/lists.hpp"
#include "games/gardiens/rules/decisions.hpp"
#include "games/gardiens/rules/stats.hpp"
#include "games/gardiens/rules/waves.hpp"

namespace recre::gardiens {
namespace {

// These thresholds choose words for the player. They change no outcome.
constexpr std::array<double, 4> lifeSteps = {30, 60, 200, 1000};
constexpr std::array<double, 4> speedSteps = {0.5, 1, 1.4, 1.8};
constexpr int idleGoldFrom = 100;
constexpr double ordinaryRange = 3;
constexpr double barelyAliveShare = 0.2;

Grade gradeOf(double value, const std::array<double, 4>& steps) {
  return static_cast<Grade>(std::upper_bound(steps.begin(), steps.end(), value) - steps.begin());
}

template <typename Test>
bool anyAttacker(const Game& game, Test test) {
  return std::any_of(game.guardians.begin(), game.guardians.end(), [&](const Guardian& guardian) {
    const GuardianStats& stats = statsOf(game, guardian);
    return stats.attacks() && test(stats);
  });
}

std::optional<Hole> holeAgainst(const Game& game, const MonsterType& type) {
  if (!anyAttacker(game, [](const GuardianStats&) { return true; })) return Hole::NobodyAttacks;
  if (type.flies && !anyAttacker(game, [](const GuardianStats& stats) { return stats.hitsFlyers(); })) {
    return Hole::NobodyHitsFlyers;
  }
  // A hit is small when armour takes half of it or more.
  const auto getsThrough = [&](const GuardianStats& stats) {
    return stats.beam || stats.damage > 2 * type.armour;
  };
  if (type.armour > 0 && !anyAttacker(game, getsThrough)) return Hole::OnlySmallHits;
  return std::nullopt;
}

// The cheapest new attacker, or else the first upgrade that can be paid.
std::optional<IdleGold> useForGold(const Game& game) {
  std::optional<GuardianKind> cheapest;
  for (int pedestal = 0; pedestal < game.pedestalsAwake; ++pedestal) {
    for (size_t index = 0; index < game.blessed->guardians.size(); ++index) {
      const auto kind = static_cast<GuardianKind>(index);
      const GuardianStats& stats = statsOf(game, kind, 1);
      if (!stats.attacks() || check(game, Build{static_cast<PedestalId>(pedestal), kind})) continue;
      if (!cheapest || stats.price < statsOf(game, *cheapest, 1).price) cheapest = kind;
    }
  }
  if (cheapest) return IdleGold{*cheapest, false};
  for (const Guardian& guardian : game.guardians) {
    if (!check(game, Upgrade{guardian.pedestal})) return IdleGold{guardian.kind, true};
  }
  return std::nullopt;
}

}  // namespace

Grade lifeGrade(const MonsterType& type) { return gradeOf(type.life, lifeSteps); }

Grade speedGrade(const MonsterType& type) { return gradeOf(type.speed, speedSteps); }

std::vector<Trait> traitsOf(const MonsterType& type) {
  std::vector<Trait> traits;
  if (type.boss) traits.push_back(Trait::Boss);
  if (type.flies) traits.push_back(Trait::Flies);
  if (speedGrade(type) >= Grade::High) traits.push_back(Trait::Fast);
  if (lifeGrade(type) >= Grade::High && !type.boss) traits.push_back(Trait::Tough);
  if (type.armour > 0) traits.push_back(Trait::Armoured);
  if (type.burrow) traits.push_back(Trait::Burrows);
  if (type.breath) traits.push_back(Trait::BreathesFire);
  if (type.children) traits.push_back(Trait::CarriesChildren);
  return traits;
}

Forecast forecast(const Game& game) {
  Wave wave = waveAt(*game.setup, game.wavesHeld);
  std::stable_sort(wave.begin(), wave.end(),
                   [](const Group& a, const Group& b) { return a.delaySeconds < b.delaySeconds; });
  Forecast result;
  for (const Group& group : wave) {
    auto coming = std::find_if(result.monsters.begin(), result.monsters.end(),
                               [&](const Coming& known) { return known.kind == group.kind; });
    if (coming == result.monsters.end())
      coming = result.monsters.insert(coming, {group.kind, 0, group.strength});
    coming->count += group.count;
    coming->strength = std::max(coming->strength, group.strength);

    const auto hole = holeAgainst(game, statsOf(game, group.kind));
    if (hole && !isAmong(*hole, result.holes)) {
      result.holes.push_back(*hole);
    }
  }
  if (game.gold >= idleGoldFrom) result.idleGold = useForGold(game);
  return result;
}

Cause causeOfDefeat(const Game& game) {
  const Breach& breach = *game.breach;
  const MonsterType& type = statsOf(game, breach.kind);
  const auto hole = holeAgainst(game, type);
  if (hole == Hole::NobodyAttacks) return Cause::NobodyAttacks;
  if (hole == Hole::NobodyHitsFlyers) return Cause::NobodyHitsFlyers;
  if (hole == Hole::OnlySmallHits) return Cause::OnlySmallHits;
  if (breach.life <= breach.fullLife * barelyAliveShare) return Cause::Barely;
  if (type.burrow) return Cause::Burrowed;
  if (gradeOf(breach.fullLife, lifeSteps) >= Grade::High) return Cause::TooTough;
  if (speedGrade(type) >= Grade::High) return Cause::TooFast;
  return Cause::Outnumbered;
}

double viewFrom(const Setup& setup, PedestalId pedestal) {
  return setup.path.lengthWithin(setup.pedestals[indexOf(pedestal)], ordinaryRange);
}

std::vector<PedestalId> pedestalsByView(const Game& game) {
  std::vector<PedestalId> pedestals;
  std::vector<double> views;
  for (int index = 0; index < game.pedestalsAwake; ++index) {
    pedestals.push_back(static_cast<PedestalId>(index));
    views.push_back(viewFrom(*game.setup, pedestals.back()));
  }
  std::stable_sort(pedestals.begin(), pedestals.end(),
                   [&](PedestalId a, PedestalId b) { return views[indexOf(a)] > views[indexOf(b)]; });
  return pedestals;
}

}  // namespace recre::gardiens
