#include "games/gardiens/rules/blessings.hpp"

#include <algorithm>

#include "engine/core/lists.hpp"
#include "games/gardiens/rules/purse.hpp"

namespace recre::gardiens {
namespace {

int sleepingPedestals(const Game& game) {
  return static_cast<int>(game.setup->pedestals.size()) - game.pedestalsAwake;
}

bool canBeOffered(const Game& game, BlessingKind kind) {
  const Level& level = game.setup->level;
  const Blessing& blessing = game.setup->numbers[kind];
  const auto taken = std::count(game.blessings.begin(), game.blessings.end(), kind);
  if (blessing.maxTaken > 0 && taken >= blessing.maxTaken) return false;
  if (blessing.lastWave > 0 && game.wavesHeld > blessing.lastWave) return false;
  if (blessing.guardian && !level.arrivals[indexOf(*blessing.guardian)]) return false;
  if (blessing.family == BlessingFamily::Power && !level.powers) return false;
  if (blessing.pedestals > sleepingPedestals(game)) return false;
  const auto isGold = [&](BlessingKind other) {
    return game.setup->numbers[other].family == BlessingFamily::Gold;
  };
  if (isGold(kind) && std::any_of(game.offer.begin(), game.offer.end(), isGold)) return false;
  return !isAmong(kind, game.offer);
}

void bless(GuardianStats& stats, const Blessing& blessing) {
  if (!stats.attacks()) return;
  // A beam has no reload to shorten, so firing faster is burning harder.
  stats.damage *= stats.beam ? blessing.damageFactor / blessing.reloadFactor : blessing.damageFactor;
  stats.reloadSeconds *= blessing.reloadFactor;
  stats.range += blessing.extraRange;
  if (stats.slow) {
    stats.slow->factor = std::max(stats.slow->factor * blessing.slowFactor, strongestSlowFactor);
    stats.slow->seconds += blessing.extraSlowSeconds;
  }
  if (stats.blastRadius > 0) stats.blastRadius += blessing.extraBlastRadius;
  if (stats.maxVictims > 0)
    stats.maxVictims = std::min(stats.maxVictims + blessing.extraVictims, mostVictims);
}

void bless(Numbers& numbers, const Blessing& blessing) {
  for (size_t kind = 0; kind < numbers.guardians.size(); ++kind) {
    if (blessing.guardian && indexOf(*blessing.guardian) != kind) continue;
    for (GuardianStats& stats : numbers.guardians[kind].levels) bless(stats, blessing);
  }
  if (!blessing.guardian) {
    for (HeroLevel& level : numbers.hero.levels) level.damage *= blessing.damageFactor;
    numbers.hero.reloadSeconds *= blessing.reloadFactor;
    numbers.hero.range += blessing.extraRange;
  }
  for (MonsterType& monster : numbers.monsters) {
    monster.bounty =
        static_cast<int>(std::min<double>(std::round(monster.bounty * blessing.bountyFactor), richestBounty));
  }
  numbers.powers.meteor.perWave += blessing.extraMeteors;
  numbers.powers.meteor.radius += blessing.extraMeteorRadius;
  FrostStats& frost = numbers.powers.frost;
  frost.seconds += blessing.extraFrostSeconds;
  frost.rechargeSeconds = std::max(frost.rechargeSeconds - blessing.frostRechargeSaved, 0.0);
}

}  // namespace

void offerBlessings(Game& game, Events& events) {
  const Numbers& numbers = game.setup->numbers;
  Random random(game.seed, static_cast<uint32_t>(game.wavesHeld));
  while (static_cast<int>(game.offer.size()) < numbers.survival.blessingsOffered) {
    // Each candidate in turn takes the place with odds of one in those seen: a fair draw with no list.
    std::optional<BlessingKind> drawn;
    int candidates = 0;
    for (size_t index = 0; index < numbers.blessings.size(); ++index) {
      const auto kind = static_cast<BlessingKind>(index);
      if (canBeOffered(game, kind) && random.below(++candidates) == 0) drawn = kind;
    }
    if (!drawn) break;
    game.offer.push_back(*drawn);
  }
  if (!game.offer.empty()) events.emplace_back(event::BlessingsOffered{});
}

void takeBlessing(Game& game, BlessingKind kind, Events& events) {
  const Blessing& blessing = game.setup->numbers[kind];
  auto blessed = std::make_shared<Numbers>(*game.blessed);
  bless(*blessed, blessing);
  game.blessed = std::move(blessed);
  game.blessings.push_back(kind);
  game.offer.clear();
  earn(game, blessing.gold);
  events.emplace_back(event::Blessed{kind});
  for (int woken = 0; woken < blessing.pedestals; ++woken) {
    events.emplace_back(event::PedestalWoke{static_cast<PedestalId>(game.pedestalsAwake++)});
  }
}

}  // namespace recre::gardiens
