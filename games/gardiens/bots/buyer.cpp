#include "games/gardiens/bots/buyer.hpp"

#include <algorithm>

#include "games/gardiens/rules/forecast.hpp"
#include "games/gardiens/rules/stats.hpp"

namespace recre::gardiens {
namespace {

bool harvests(const Game& game, GuardianKind kind) { return statsOf(game, kind, 1).harvest > 0; }

// Whether reaching `level` returns one and a half times its price. The last wave pays no harvest.
bool harvestPays(const Game& game, GuardianKind kind, int level) {
  constexpr int arenaHorizon = 20;
  const Level& played = game.setup->level;
  const int wavesToCome =
      played.survival ? arenaHorizon : static_cast<int>(played.waves.size()) - game.wavesHeld;
  const GuardianStats& stats = statsOf(game, kind, level);
  const int extra = stats.harvest - (level > 1 ? statsOf(game, kind, level - 1).harvest : 0);
  return extra * (wavesToCome - 1) >= 1.5 * stats.price;
}

bool upgradeAHarvester(Seat& seat) {
  const Game& game = seat.game();
  return std::any_of(game.guardians.begin(), game.guardians.end(), [&](const Guardian& guardian) {
    return harvests(game, guardian.kind) && guardian.level < topGuardianLevel &&
           harvestPays(game, guardian.kind, guardian.level + 1) && seat.attempt(Upgrade{guardian.pedestal});
  });
}

}  // namespace

double powerOf(const GuardianStats& stats) {
  if (!stats.attacks()) return 0;
  double power =
      stats.beam ? stats.damage * (1 + stats.beam->maxFactor) / 2 : stats.damage / stats.reloadSeconds;
  if (stats.slow) power *= 1 + 1.2 * (1 - stats.slow->factor);
  power *= 1 + stats.blastRadius;
  if (stats.chain) power *= 1 + stats.chain->jumps * stats.chain->falloff / 2;
  if (stats.gust) power += 8 * stats.gust->push * (1 + stats.gust->radius) / stats.reloadSeconds;
  return power;
}

Buyer::Buyer(const Habits& habits, const Game& game)
    : spending_(habits.spending), pattern_(patternIn(habits, *game.setup)) {
  if (pattern_.empty()) return;
  std::vector<PedestalId> order = pedestalsByView(game);
  const double bestView = viewFrom(*game.setup, order.front());
  for (size_t pedestal = 0; pedestal < game.setup->pedestals.size(); ++pedestal) {
    isGoodPedestal_.push_back(viewFrom(*game.setup, static_cast<PedestalId>(pedestal)) >= bestView / 2);
  }
  if (habits.misplaces) std::reverse(order.begin(), order.end());
  // A harvester needs no view, so it takes from the other end.
  auto front = order.begin();
  auto back = order.end();
  while (front != back) {
    const GuardianKind kind = pattern_[plan_.size() % pattern_.size()];
    plan_.push_back({harvests(game, kind) ? *--back : *front++, kind});
  }
}

void Buyer::shop(Seat& seat) {
  if (pattern_.empty()) return;
  planNewPedestals(seat.game());
  if (spending_ == Habits::Spending::ByWorth) {
    shopByWorth(seat);
  } else {
    shopInPlanOrder(seat);
  }
}

void Buyer::planNewPedestals(const Game& game) {
  while (static_cast<int>(plan_.size()) < game.pedestalsAwake) {
    plan_.push_back({static_cast<PedestalId>(plan_.size()), pattern_[plan_.size() % pattern_.size()]});
  }
}

void Buyer::shopInPlanOrder(Seat& seat) {
  for (const Build& build : plan_) seat.attempt(build);
  if (spending_ == Habits::Spending::BuildsOnly) return;
  for (int level = 1; level < topGuardianLevel; ++level) {
    for (const Build& build : plan_) {
      const Guardian* guardian = guardianOn(seat.game(), build.pedestal);
      if (guardian != nullptr && guardian->level == level) seat.attempt(Upgrade{build.pedestal});
    }
  }
}

void Buyer::shopByWorth(Seat& seat) {
  const Game& game = seat.game();
  const auto shooter = std::find_if(plan_.begin(), plan_.end(),
                                    [&](const Build& build) { return !harvests(game, build.kind); });
  std::vector<Build> toDo;
  for (Build& build : plan_) {
    if (guardianOn(game, build.pedestal) != nullptr) continue;
    if (harvests(game, build.kind) && !harvestPays(game, build.kind, 1) && shooter != plan_.end()) {
      build.kind = shooter->kind;
    }
    if (check(game, build) != Refusal::NotArrivedYet) toDo.push_back(build);
  }

  // Good pedestals and harvesters come before anything else, even if that means saving up.
  bool isSaving = false;
  for (const Build& build : toDo) {
    const bool isUrgent = isGoodPedestal_[indexOf(build.pedestal)] || harvests(game, build.kind);
    if (isUrgent && !seat.attempt(build)) isSaving = true;
  }
  if (isSaving) return;

  do {
    std::erase_if(toDo, [&](const Build& build) { return guardianOn(game, build.pedestal) != nullptr; });
  } while (upgradeAHarvester(seat) || buyBestValue(seat, toDo.empty() ? nullptr : &toDo.front()));
}

bool Buyer::buyBestValue(Seat& seat, const Build* nextBuild) {
  const Game& game = seat.game();
  std::optional<Decision> best;
  double bestGainPerCoin = -1;
  const auto consider = [&](const Decision& decision, double gain, int price) {
    if (gain / price <= bestGainPerCoin) return;
    bestGainPerCoin = gain / price;
    best = decision;
  };
  if (nextBuild != nullptr && seat.can(*nextBuild)) {
    const GuardianStats& stats = statsOf(game, nextBuild->kind, 1);
    consider(*nextBuild, worthOf(game, nextBuild->pedestal, stats), stats.price);
  }
  for (const Guardian& guardian : game.guardians) {
    const Upgrade upgrade{guardian.pedestal};
    if (harvests(game, guardian.kind) || !seat.can(upgrade)) continue;
    const GuardianStats& next = statsOf(game, guardian.kind, guardian.level + 1);
    const double now = worthOf(game, guardian.pedestal, statsOf(game, guardian));
    consider(upgrade, worthOf(game, guardian.pedestal, next) - now, next.price);
  }
  return best && seat.attempt(*best);
}

double Buyer::worthOf(const Game& game, PedestalId pedestal, const GuardianStats& stats) {
  return powerOf(stats) * pathWithin(game, pedestal, stats.range);
}

double Buyer::pathWithin(const Game& game, PedestalId pedestal, double range) {
  const auto [known, isNew] = pathWithinRange_.try_emplace({pedestal, range});
  if (isNew) known->second = game.setup->path.lengthWithin(game.setup->pedestals[indexOf(pedestal)], range);
  return known->second;
}

}  // namespace recre::gardiens
