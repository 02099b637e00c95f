#include "games/gardiens/rules/powers.hpp"

#include "games/gardiens/rules/combat.hpp"

namespace recre::gardiens {
namespace {

// It takes a share of the life left, so it is always of use and never enough alone.
void landMeteor(Game& game, Vec2 at, Events& events) {
  const MeteorStats& meteor = powersOf(game).meteor;
  event::MeteorLanded landed{at, meteor.radius};
  forEachIn(game, {at, meteor.radius}, [&](Monster& monster) {
    const bool frozen = monster.frozenSeconds > 0;
    const double damage = monster.life * (frozen ? meteor.frozenLifeShare : meteor.lifeShare);
    hurt(game, monster, {damage, {Source::Kind::Meteor}, Blow::Manner::Exact}, events);
    ++landed.victims;
    if (frozen) ++landed.frozenVictims;
  });
  events.emplace_back(landed);
}

}  // namespace

void callMeteor(Game& game, Vec2 target, Events& events) {
  --game.meteorsLeft;
  game.meteors.push_back({target, powersOf(game).meteor.fallSeconds});
  events.emplace_back(event::MeteorCalled{target});
}

void castFrost(Game& game, Events& events) {
  const FrostStats& frost = powersOf(game).frost;
  game.frostRechargeSeconds = frost.rechargeSeconds;
  event::FrostCast cast;
  for (Monster& monster : game.monsters) {
    if (!canBeHit(monster, true)) continue;
    monster.frozenSeconds = frost.seconds * statsOf(game, monster.kind).frostFactor;
    monster.isBusy = true;
    ++cast.victims;
  }
  events.emplace_back(cast);
}

void advancePowers(Game& game, Events& events) {
  countDown(game.frostRechargeSeconds);
  for (Meteor& meteor : game.meteors) {
    if (!countDown(meteor.fallSeconds)) landMeteor(game, meteor.target, events);
  }
  std::erase_if(game.meteors, [](const Meteor& meteor) { return meteor.fallSeconds <= 0; });
}

}  // namespace recre::gardiens
