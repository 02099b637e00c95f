#include <algorithm>
#include <cmath>

#include <nlohmann/json.hpp>

#include "games/gardiens/rules/forecast.hpp"
#include "games/gardiens/rules/stats.hpp"
#include "games/gardiens/web/module/answers.hpp"

namespace recre::gardiens::answer {
namespace {

constexpr std::array<std::string_view, 4> phaseNames = {"preparing", "fighting", "won", "lost"};

template <typename Kind>
const std::string& idOf(const Game& game, Kind kind) {
  return game.setup->numbers[kind].id;
}

int priceOf(const Game& game, const Decision& purchase) {
  if (const auto* build = std::get_if<Build>(&purchase)) return statsOf(game, build->kind, 1).price;
  const Guardian& guardian = *guardianOn(game, std::get<Upgrade>(purchase).pedestal);
  return statsOf(game, guardian.kind, guardian.level + 1).price;
}

struct Recharge {
  double secondsLeft = 0;
  double seconds = 1;
  int heroLevel = 0;
};

Recharge rechargeOf(const Game& game, const Decision& decision) {
  const HeroNumbers& numbers = heroNumbersOf(game);
  if (std::holds_alternative<CastFrost>(decision)) {
    return {game.frostRechargeSeconds, powersOf(game).frost.rechargeSeconds};
  }
  if (game.hero && std::holds_alternative<Shockwave>(decision)) {
    return {game.hero->shockwaveRechargeSeconds, numbers.shockwave.rechargeSeconds, numbers.shockwave.level};
  }
  if (game.hero && std::holds_alternative<Leap>(decision)) {
    return {game.hero->leapRechargeSeconds, numbers.leap.rechargeSeconds, numbers.leap.level};
  }
  return {};
}

int amountOf(const Game& game, const Decision& decision, Refusal refused) {
  switch (refused) {
    case Refusal::NotEnoughGold: return priceOf(game, decision) - game.gold;
    case Refusal::NotArrivedYet:
      return game.setup->level.arrivals[indexOf(std::get<Build>(decision).kind)].value_or(0);
    case Refusal::Recharging: return static_cast<int>(std::ceil(rechargeOf(game, decision).secondsLeft));
    case Refusal::HeroLevelTooLow: return rechargeOf(game, decision).heroLevel;
    default: return 0;
  }
}

Json statList(const GuardianStats& stats) {
  Json all = Json::array();
  const auto add = [&all](const char* name, double value) {
    if (value > 0) all.push_back({{"name", name}, {"value", value}});
  };
  add("harvest", stats.harvest);
  add(stats.beam ? "damagePerSecond" : "damage", stats.damage);
  if (stats.beam) add("heatFactor", stats.beam->maxFactor);
  if (stats.projectile) add("reloadSeconds", stats.reloadSeconds);
  add("range", stats.range);
  if (stats.slow) add("slowPercent", std::round(100 * (1 - stats.slow->factor)));
  if (stats.slow) add("slowSeconds", stats.slow->seconds);
  if (stats.gust) add("push", stats.gust->push);
  add("blastRadius", stats.blastRadius);
  add("victims", stats.chain ? stats.chain->jumps + 1 : stats.maxVictims);
  return all;
}

Json offer(const Game& game, GuardianKind kind, int level, const Decision& purchase) {
  Json sheet = guardianSheet(game, kind, level);
  sheet["refusal"] = refusal(game, purchase);
  return sheet;
}

Json offersOn(const Game& game, PedestalId pedestal) {
  Json all = Json::array();
  if (const Guardian* guardian = guardianOn(game, pedestal)) {
    if (guardian->level < topGuardianLevel) {
      all.push_back(offer(game, guardian->kind, guardian->level + 1, Upgrade{pedestal}));
    }
    return all;
  }
  const auto& arrivals = game.setup->level.arrivals;
  for (size_t index = 0; index < arrivals.size(); ++index) {
    const auto kind = static_cast<GuardianKind>(index);
    if (arrivals[index]) all.push_back(offer(game, kind, 1, Build{pedestal, kind}));
  }
  return all;
}

// The leader of each kind that has come a cell into the map, the furthest along first.
Json sighted(const Game& game) {
  const Level& level = game.setup->level;
  const auto isOnMap = [&](Vec2 at) {
    return at.x >= 0 && at.y >= 0 && at.x <= level.width && at.y <= level.height;
  };
  std::vector<const Monster*> leaders(game.setup->numbers.monsters.size());
  for (const Monster& monster : game.monsters) {
    const bool isInView = isOnMap(monster.position) && isOnMap(monster.position - monster.lane.heading);
    const Monster*& leader = leaders[indexOf(monster.kind)];
    if (isInView && !monster.underground && (leader == nullptr || monster.travelled > leader->travelled)) {
      leader = &monster;
    }
  }
  std::erase(leaders, nullptr);
  std::sort(leaders.begin(), leaders.end(),
            [](const Monster* a, const Monster* b) { return a->travelled > b->travelled; });
  Json all = Json::array();
  for (const Monster* leader : leaders)
    all.push_back({{"id", idOf(game, leader->kind)}, {"at", point(leader->position)}});
  return all;
}

Json power(const Game& game, const Decision& use) {
  const Recharge recharge = rechargeOf(game, use);
  const bool isLocked = game.hero && game.hero->level < recharge.heroLevel;
  return {
      {"refusal", refusal(game, use)},
      {"charge", recharge.secondsLeft > 0 ? std::max(0.0, 1 - recharge.secondsLeft / recharge.seconds) : 1},
      {"lockedUntil", isLocked ? Json(recharge.heroLevel) : Json()}};
}

Json powers(const Game& game) {
  if (!game.setup->level.powers) return nullptr;
  const int perWave = powersOf(game).meteor.perWave;
  return {{"meteor", power(game, CallMeteor{})},
          {"meteorsLeft", game.phase == Phase::Preparing ? perWave : game.meteorsLeft},
          {"meteorsPerWave", perWave},
          {"frost", power(game, CastFrost{})}};
}

double experienceShare(const Game& game, const Hero& hero) {
  const auto& levels = heroNumbersOf(game).levels;
  if (static_cast<size_t>(hero.level) >= levels.size()) return 1;
  const double reached = statsOf(game, hero).experience;
  return (hero.experience - reached) / (levels[hero.level].experience - reached);
}

Json hero(const Game& game) {
  if (!game.hero) return nullptr;
  const Hero& hero = *game.hero;
  return {{"at", point(hero.position)},
          {"level", hero.level},
          {"life", hero.life / statsOf(game, hero).life},
          {"experience", experienceShare(game, hero)},
          {"walk", power(game, SendHero{})},
          {"shockwave", power(game, Shockwave{})},
          {"leap", power(game, Leap{})}};
}

Json blessingIds(const Game& game, const std::vector<BlessingKind>& kinds) {
  Json all = Json::array();
  for (const BlessingKind kind : kinds) all.push_back(idOf(game, kind));
  return all;
}

Json learnedAt(const HeroNumbers& numbers, int level) {
  if (level == numbers.leap.level) return "leap";
  if (level == numbers.shockwave.level) return "shockwave";
  if (level == numbers.stoneSkin.level) return "stone-skin";
  return nullptr;
}

// Null for an event that the page has no words for.
struct NewsWriter {
  const Game& game;

  static Json gold(int amount, Vec2 at, const char* over) {
    if (amount == 0) return nullptr;
    return {{"type", "gold"}, {"amount", amount}, {"at", point(at)}, {"over", over}};
  }
  [[nodiscard]] Json gold(int amount, GuardianSeen guardian) const {
    return gold(amount, game.setup->pedestals[indexOf(guardian.pedestal)], "guardian");
  }

  Json operator()(const event::Built& built) const { return gold(-built.price, built.guardian); }
  Json operator()(const event::Upgraded& upgraded) const { return gold(-upgraded.price, upgraded.guardian); }
  Json operator()(const event::Sold& sold) const { return gold(sold.refund, sold.guardian); }
  Json operator()(const event::TakenBack& taken) const { return gold(taken.refund, taken.guardian); }
  Json operator()(const event::Harvested& harvested) const {
    return gold(harvested.gold, harvested.guardian);
  }
  Json operator()(const event::Defeated& defeated) const {
    return gold(defeated.bounty, defeated.monster.at, "monster");
  }
  Json operator()(const event::WaveLaunched& launched) const {
    return {{"type", "wave-launched"}, {"wave", launched.wave}};
  }
  Json operator()(const event::WaveHeld& held) const {
    return {{"type", "wave-held"}, {"wave", held.wave}, {"bonus", held.bonus}};
  }
  Json operator()(const event::GuardianArrived& arrived) const {
    return {{"type", "guardian-arrived"}, {"id", idOf(game, arrived.kind)}};
  }
  Json operator()(const event::HeroLevelled& levelled) const {
    return {{"type", "hero-levelled"},
            {"level", levelled.level},
            {"learned", learnedAt(heroNumbersOf(game), levelled.level)}};
  }
  Json operator()(const event::HeroKnockedOut& /*event*/) const { return {{"type", "hero-knocked-out"}}; }
  Json operator()(const auto& /*event*/) const { return nullptr; }
};

}  // namespace

Json refusal(const Game& game, const Decision& decision) {
  const auto refused = check(game, decision);
  if (!refused) return nullptr;
  return {{"code", refusalCodes[indexOf(*refused)]}, {"amount", amountOf(game, decision, *refused)}};
}

Json guardianSheet(const Game& game, GuardianKind kind, int level) {
  const GuardianStats& stats = statsOf(game, kind, level);
  return {{"id", idOf(game, kind)},
          {"level", level},
          {"price", stats.price},
          {"stats", statList(stats)},
          {"missesFlyers", stats.attacks() && !stats.hitsFlyers()}};
}

Json monsterSheet(const Game& game, MonsterKind kind) {
  const MonsterType& type = statsOf(game, kind);
  Json traits = Json::array();
  for (const Trait trait : traitsOf(type)) traits.push_back(traitNames[indexOf(trait)]);
  Json children;
  if (type.children) children = {{"id", idOf(game, type.children->kind)}, {"count", type.children->count}};
  return {{"id", type.id},
          {"life", type.life},
          {"lifeGrade", gradeNames[indexOf(lifeGrade(type))]},
          {"speedGrade", gradeNames[indexOf(speedGrade(type))]},
          {"bounty", type.bounty},
          {"armour", type.armour},
          {"traits", traits},
          {"children", children}};
}

Json pedestals(const Game& game) {
  const std::vector<PedestalId> ranked = pedestalsByView(game);
  Json all = Json::array();
  for (int id = 0; id < game.pedestalsAwake; ++id) {
    const auto pedestal = static_cast<PedestalId>(id);
    const Guardian* guardian = guardianOn(game, pedestal);
    const auto takeBack = takeBackValue(game, pedestal);
    all.push_back(
        {{"id", id},
         {"at", point(game.setup->pedestals[id])},
         {"rank", std::find(ranked.begin(), ranked.end(), pedestal) - ranked.begin()},
         {"guardian", guardian != nullptr ? guardianSheet(game, guardian->kind, guardian->level) : Json()},
         {"offers", offersOn(game, pedestal)},
         {"resale", guardian != nullptr ? Json(resaleValue(game, *guardian)) : Json()},
         {"takeBack", takeBack ? Json(*takeBack) : Json()}});
  }
  return all;
}

Json forecast(const Game& game) {
  if (isOver(game)) return nullptr;
  const Forecast next = gardiens::forecast(game);
  Json monsters = Json::array();
  for (const Coming& coming : next.monsters) {
    monsters.push_back({{"monster", monsterSheet(game, coming.kind)},
                        {"count", coming.count},
                        {"strength", coming.strength}});
  }
  Json holes = Json::array();
  for (const Hole hole : next.holes) holes.push_back(holeNames[indexOf(hole)]);
  Json idleGold;
  if (next.idleGold) {
    idleGold = {{"guardian", idOf(game, next.idleGold->kind)}, {"isUpgrade", next.idleGold->isUpgrade}};
  }
  return {{"monsters", monsters}, {"holes", holes}, {"idleGold", idleGold}};
}

Json status(const Game& game, int revision) {
  return {{"revision", revision},
          {"phase", phaseNames[indexOf(game.phase)]},
          {"wave", game.phase == Phase::Won ? game.wavesHeld : game.wavesHeld + 1},
          {"wavesHeld", game.wavesHeld},
          {"gold", game.gold},
          {"kills", game.kills},
          {"monstersLeft", game.monsters.size() + game.arrivals.size()},
          {"lastPurchase", game.purchases.empty() ? Json() : Json(indexOf(game.purchases.back().pedestal))},
          {"launch", refusal(game, LaunchWave{})},
          {"sighted", sighted(game)},
          {"powers", powers(game)},
          {"hero", hero(game)},
          {"blessings", blessingIds(game, game.blessings)},
          {"blessingsOffered", blessingIds(game, game.offer)}};
}

Json news(const Game& game, std::span<const RecentEvent> events) {
  Json all = Json::array();
  for (const RecentEvent& recent : events) {
    Json item = std::visit(NewsWriter{game}, recent.event);
    if (!item.is_null()) all.push_back(std::move(item));
  }
  return all;
}

Json defeat(const Game& game) {
  if (!game.breach) return nullptr;
  return {{"monster", idOf(game, game.breach->kind)},
          {"life", game.breach->life},
          {"fullLife", game.breach->fullLife},
          {"cause", causeNames[indexOf(causeOfDefeat(game))]}};
}

}  // namespace recre::gardiens::answer
