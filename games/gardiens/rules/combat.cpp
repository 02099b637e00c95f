#include "games/gardiens/rules/combat.hpp"

namespace recre::gardiens {
namespace {

double& tallyOf(DamageTally& tally, Source source) {
  if (source.kind == Source::Kind::Guardian) return tally.guardians[indexOf(source.guardian)];
  return source.kind == Source::Kind::Hero ? tally.hero : tally.meteor;
}

void runChain(Game& game, const Impact& impact, const GuardianStats& stats, Events& events) {
  const Chain& chain = *stats.chain;
  std::array<const Monster*, mostVictims + 1> struck = {impact.target};
  Blow blow = impact.blow;
  // A beam's chain runs at every step; a few arcs a second are enough to show it.
  const bool shown = blow.manner != Blow::Manner::Beam || game.steps % 12 == 0;
  for (int jump = 1; jump <= chain.jumps; ++jump) {
    const Monster& last = *struck[jump - 1];
    Monster* next = nullptr;
    forEachIn(game, {last.position, chain.reach, stats.hitsFlyers()}, [&](Monster& monster) {
      if (std::find(struck.begin(), struck.begin() + jump, &monster) != struck.begin() + jump) return;
      if (next == nullptr ||
          distanceSquared(monster.position, last.position) < distanceSquared(next->position, last.position)) {
        next = &monster;
      }
    });
    if (next == nullptr) return;
    struck[jump] = next;
    blow.damage *= chain.falloff;
    if (shown) events.emplace_back(event::Arced{impact.shooter, jump, seen(last), seen(*next)});
    hurt(game, *next, blow, events);
  }
}

void slowDown(const Game& game, Monster& monster, const Slow& slow) {
  monster.slowFactor = 1 - (1 - slow.factor) * statsOf(game, monster.kind).frostFactor;
  monster.slowSeconds = slow.seconds;
}

// Bracing and the cap on pushes are what guarantee that every wave ends.
void push(Game& game, Monster& monster, const Gust& gust, Events& events) {
  const Combat& combat = game.blessed->combat;
  const double cells = gust.push * statsOf(game, monster.kind).windFactor;
  if (cells <= 0 || monster.braceSeconds > 0 || monster.pushes >= combat.maxPushes) return;
  monster.pushLeft = cells;
  monster.braceSeconds = combat.braceSeconds;
  monster.isBusy = true;
  ++monster.pushes;
  wakeGuardians(game);
  events.emplace_back(event::Pushed{seen(monster)});
}

}  // namespace

void hurt(Game& game, Monster& monster, const Blow& blow, Events& events) {
  double damage = blow.damage;
  const double armour = blow.manner == Blow::Manner::Hit ? statsOf(game, monster.kind).armour : 0;
  if (armour > 0) damage = std::max(damage - armour, std::min(damage, game.blessed->combat.leastDamage));
  if (monster.frozenSeconds > 0 && blow.manner != Blow::Manner::Exact) {
    damage *= powersOf(game).frost.damageFactor;
  }
  tallyOf(game.damage, blow.source) += std::min(damage, monster.life);
  monster.life -= damage;
  if (monster.life <= 0) ++game.fallen;
  monster.lastBlow = blow.source;
  if (blow.manner != Blow::Manner::Beam) events.emplace_back(event::Hurt{seen(monster), damage, armour > 0});
}

int hurtNearest(Game& game, const Zone& area, int maxVictims, const Blow& blow, Events& events) {
  int count = 0;
  if (maxVictims == 0) {
    forEachIn(game, area, [&](Monster& monster) {
      hurt(game, monster, blow, events);
      ++count;
    });
    return count;
  }
  // Nearest first, by insertion. Among equals the oldest stays ahead.
  std::array<Monster*, mostVictims + 1> nearest{};
  const auto gap = [&](const Monster* monster) { return distanceSquared(monster->position, area.centre); };
  forEachIn(game, area, [&](Monster& monster) {
    int place = count;
    for (; place > 0 && gap(&monster) < gap(nearest[place - 1]); --place) nearest[place] = nearest[place - 1];
    nearest[place] = &monster;
    count = std::min(count + 1, maxVictims);
  });
  for (int place = 0; place < count; ++place) hurt(game, *nearest[place], blow, events);
  return count;
}

void strike(Game& game, const Impact& impact, Events& events) {
  const GuardianStats& stats = statsOf(game, impact.shooter.kind, impact.shooter.level);
  const auto around = [&](double radius) { return Zone{impact.at, radius, stats.hitsFlyers()}; };
  if (stats.blastRadius > 0) {
    hurtNearest(game, around(stats.blastRadius), stats.maxVictims, impact.blow, events);
  } else if (impact.target != nullptr) {
    hurt(game, *impact.target, impact.blow, events);
  }
  if (stats.chain && impact.target != nullptr) runChain(game, impact, stats, events);
  if (stats.slow) {
    forEachIn(game, around(stats.slow->radius),
              [&](Monster& monster) { slowDown(game, monster, *stats.slow); });
  }
  if (stats.gust) {
    forEachIn(game, around(stats.gust->radius),
              [&](Monster& monster) { push(game, monster, *stats.gust, events); });
  }
}

}  // namespace recre::gardiens
