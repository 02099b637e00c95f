#include "games/gardiens/rules/decisions.hpp"

#include "engine/core/lists.hpp"
#include "games/gardiens/rules/blessings.hpp"
#include "games/gardiens/rules/hero.hpp"
#include "games/gardiens/rules/powers.hpp"
#include "games/gardiens/rules/purse.hpp"
#include "games/gardiens/rules/waves.hpp"

namespace recre::gardiens {
namespace {

using Verdict = std::optional<Refusal>;

bool exists(const Game& game, PedestalId pedestal) {
  return static_cast<int>(pedestal) < game.pedestalsAwake;
}

Verdict needsGuardian(const Game& game, PedestalId pedestal) {
  if (!exists(game, pedestal)) return Refusal::NoSuchPedestal;
  if (guardianOn(game, pedestal) == nullptr) return Refusal::PedestalEmpty;
  return std::nullopt;
}

Verdict needsPowers(const Game& game) {
  if (!game.setup->level.powers) return Refusal::NotOffered;
  if (game.phase != Phase::Fighting) return Refusal::OnlyDuringWaves;
  return std::nullopt;
}

Verdict needsHero(const Game& game) {
  if (!game.hero) return Refusal::NotOffered;
  if (game.hero->life <= 0) return Refusal::HeroKnockedOut;
  if (game.hero->leapSeconds > 0) return Refusal::HeroInTheAir;
  return std::nullopt;
}

Verdict needsHeroMove(const Game& game, const HeroMove& move, double Hero::*rechargeSeconds) {
  if (game.hero && game.hero->level < move.level) return Refusal::HeroLevelTooLow;
  if (const Verdict refusal = needsHero(game)) return refusal;
  if (game.phase != Phase::Fighting) return Refusal::OnlyDuringWaves;
  if (*game.hero.*rechargeSeconds > 0) return Refusal::Recharging;
  return std::nullopt;
}

Guardian& guardianAt(Game& game, PedestalId pedestal) {
  return game.guardians[guardianOn(game, pedestal) - game.guardians.data()];
}

// Pays for the level the guardian has just reached.
int pay(Game& game, Guardian& guardian) {
  const int price = statsOf(game, guardian).price;
  game.gold -= price;
  guardian.spent += price;
  if (game.phase == Phase::Preparing) game.purchases.push_back({guardian.pedestal, price});
  return price;
}

void clearPedestal(Game& game, PedestalId pedestal) {
  std::erase_if(game.guardians, [&](const Guardian& guardian) { return guardian.pedestal == pedestal; });
  std::erase_if(game.purchases, [&](const Purchase& purchase) { return purchase.pedestal == pedestal; });
}

auto lastPurchaseOn(const Game& game, PedestalId pedestal) {
  return std::find_if(game.purchases.rbegin(), game.purchases.rend(),
                      [&](const Purchase& purchase) { return purchase.pedestal == pedestal; });
}

Verdict judge(const Game& game, const Build& build) {
  const auto& arrivals = game.setup->level.arrivals;
  if (!exists(game, build.pedestal)) return Refusal::NoSuchPedestal;
  if (guardianOn(game, build.pedestal) != nullptr) return Refusal::PedestalTaken;
  if (indexOf(build.kind) >= arrivals.size() || !arrivals[indexOf(build.kind)]) return Refusal::NotOffered;
  if (arrivals[indexOf(build.kind)] > game.wavesHeld + 1) return Refusal::NotArrivedYet;
  if (game.gold < statsOf(game, build.kind, 1).price) return Refusal::NotEnoughGold;
  return std::nullopt;
}

void carryOut(Game& game, const Build& build, Events& events) {
  const bool reloads = !statsOf(game, build.kind, 1).beam;
  game.guardians.push_back({.position = game.setup->pedestals[indexOf(build.pedestal)],
                            .pedestal = build.pedestal,
                            .kind = build.kind,
                            .reloadSeconds = reloads ? game.blessed->combat.firstShotSeconds : 0});
  const int price = pay(game, game.guardians.back());
  events.emplace_back(event::Built{seen(game.guardians.back()), price});
}

Verdict judge(const Game& game, const Upgrade& upgrade) {
  if (const Verdict refusal = needsGuardian(game, upgrade.pedestal)) return refusal;
  const Guardian& guardian = *guardianOn(game, upgrade.pedestal);
  if (guardian.level == topGuardianLevel) return Refusal::TopLevel;
  if (game.gold < statsOf(game, guardian.kind, guardian.level + 1).price) return Refusal::NotEnoughGold;
  return std::nullopt;
}

void carryOut(Game& game, const Upgrade& upgrade, Events& events) {
  Guardian& guardian = guardianAt(game, upgrade.pedestal);
  ++guardian.level;
  guardian.asleepUntil = 0;
  const int price = pay(game, guardian);
  events.emplace_back(event::Upgraded{seen(guardian), price});
}

Verdict judge(const Game& game, const Sell& sell) { return needsGuardian(game, sell.pedestal); }

void carryOut(Game& game, const Sell& sell, Events& events) {
  const Guardian& guardian = guardianAt(game, sell.pedestal);
  const int refund = resaleValue(game, guardian);
  earn(game, refund);
  events.emplace_back(event::Sold{seen(guardian), refund});
  clearPedestal(game, sell.pedestal);
}

Verdict judge(const Game& game, const TakeBack& takeBack) {
  if (const Verdict refusal = needsGuardian(game, takeBack.pedestal)) return refusal;
  if (!takeBackValue(game, takeBack.pedestal)) return Refusal::NothingToTakeBack;
  return std::nullopt;
}

void carryOut(Game& game, const TakeBack& takeBack, Events& events) {
  Guardian& guardian = guardianAt(game, takeBack.pedestal);
  const auto purchase = lastPurchaseOn(game, takeBack.pedestal);
  earn(game, purchase->price);
  guardian.spent -= purchase->price;
  events.emplace_back(event::TakenBack{seen(guardian), purchase->price});
  game.purchases.erase(std::next(purchase).base());
  if (--guardian.level == 0) clearPedestal(game, takeBack.pedestal);
}

Verdict judge(const Game& game, const LaunchWave& /*launch*/) {
  if (game.phase == Phase::Fighting) return Refusal::WaveUnderWay;
  if (!game.offer.empty()) return Refusal::BlessingAwaited;
  return std::nullopt;
}

void carryOut(Game& game, const LaunchWave& /*launch*/, Events& events) { launchWave(game, events); }

Verdict judge(const Game& game, const CallMeteor& /*call*/) {
  if (const Verdict refusal = needsPowers(game)) return refusal;
  if (game.meteorsLeft == 0) return Refusal::NoMeteorLeft;
  return std::nullopt;
}

void carryOut(Game& game, const CallMeteor& call, Events& events) {
  callMeteor(game, pointOf(call.target), events);
}

Verdict judge(const Game& game, const CastFrost& /*cast*/) {
  if (const Verdict refusal = needsPowers(game)) return refusal;
  if (game.frostRechargeSeconds > 0) return Refusal::Recharging;
  return std::nullopt;
}

void carryOut(Game& game, const CastFrost& /*cast*/, Events& events) { castFrost(game, events); }

Verdict judge(const Game& game, const SendHero& /*send*/) { return needsHero(game); }

void carryOut(Game& game, const SendHero& send, Events& events) {
  game.hero->destination = heroFooting(game.setup->level, pointOf(send.to));
  events.emplace_back(event::HeroSent{*game.hero->destination});
}

Verdict judge(const Game& game, const Shockwave& /*shockwave*/) {
  return needsHeroMove(game, heroNumbersOf(game).shockwave, &Hero::shockwaveRechargeSeconds);
}

void carryOut(Game& game, const Shockwave& /*shockwave*/, Events& events) {
  const HeroMove& move = heroNumbersOf(game).shockwave;
  game.hero->shockwaveRechargeSeconds = move.rechargeSeconds;
  events.emplace_back(event::Shockwaved{game.hero->position, move.radius});
  shakeGround(game, move, events);
}

Verdict judge(const Game& game, const Leap& /*leap*/) {
  return needsHeroMove(game, heroNumbersOf(game).leap, &Hero::leapRechargeSeconds);
}

void carryOut(Game& game, const Leap& leap, Events& events) {
  Hero& hero = *game.hero;
  hero.leapFrom = hero.position;
  hero.destination = heroFooting(game.setup->level, pointOf(leap.to));
  hero.leapSeconds = heroNumbersOf(game).leapSeconds;
  hero.leapRechargeSeconds = heroNumbersOf(game).leap.rechargeSeconds;
  events.emplace_back(event::HeroLeapt{hero.leapFrom, *hero.destination});
}

Verdict judge(const Game& game, const ChooseBlessing& choice) {
  if (!isAmong(choice.kind, game.offer)) return Refusal::NotOffered;
  return std::nullopt;
}

void carryOut(Game& game, const ChooseBlessing& choice, Events& events) {
  takeBlessing(game, choice.kind, events);
}

}  // namespace

Aim aimAt(Vec2 point) {
  const auto hundredths = [](double cells) {
    return static_cast<int>(std::round(std::clamp(cells, -farthestAim, farthestAim) * 100));
  };
  return {hundredths(point.x), hundredths(point.y)};
}

std::optional<Refusal> check(const Game& game, const Decision& decision) {
  if (isOver(game)) return Refusal::GameOver;
  return std::visit([&](const auto& choice) { return judge(game, choice); }, decision);
}

std::optional<Refusal> decide(Game& game, const Decision& decision, Events& events) {
  const Verdict refusal = check(game, decision);
  if (!refusal) std::visit([&](const auto& choice) { carryOut(game, choice, events); }, decision);
  return refusal;
}

int resaleValue(const Game& game, const Guardian& guardian) {
  return guardian.spent * game.blessed->economy.resalePercent / 100;
}

std::optional<int> takeBackValue(const Game& game, PedestalId pedestal) {
  const auto purchase = lastPurchaseOn(game, pedestal);
  return purchase == game.purchases.rend() ? std::nullopt : std::optional(purchase->price);
}

}  // namespace recre::gardiens
