#include "games/gardiens/rules/guardians.hpp"

#include "games/gardiens/rules/combat.hpp"

namespace recre::gardiens {
namespace {

// What the fastest monster would need to cover the gap in a straight line.
// At a corner a monster's offset swings round, which can gain it the lane's whole width.
int64_t stepsToCover(const Game& game, double gap) {
  const double safeGap = std::max(gap - 2 * game.blessed->combat.laneHalfWidth, 0.0);
  return static_cast<int64_t>(safeGap / game.setup->topSpeed * stepsPerSecond);
}

void sleep(const Game& game, Guardian& guardian, double range, double nearestMonster) {
  guardian.asleepUntil = game.steps + stepsToCover(game, nearestMonster - range);
  if (game.arrivals.empty()) return;
  const double fromStart = distance(guardian.position, game.setup->path.segments().front().from);
  guardian.asleepUntil =
      std::min(guardian.asleepUntil, game.arrivals.back().step - 1 + stepsToCover(game, fromStart - range));
}

// The monster furthest along the path that the guardian can hit; the oldest among equals.
Monster* chooseTarget(Game& game, Guardian& guardian, const GuardianStats& stats) {
  constexpr double beyondAnyMap = 1000;
  const Zone inRange{guardian.position, stats.range, stats.hitsFlyers()};
  double nearestSquared = beyondAnyMap * beyondAnyMap;
  double longestSlide = 0;
  Monster* target = nullptr;
  for (Monster& monster : game.monsters) {
    nearestSquared = std::min(nearestSquared, distanceSquared(monster.position, inRange.centre));
    if (monster.isBusy) longestSlide = std::max(longestSlide, monster.pushLeft);
    if (inRange.holds(monster) && (target == nullptr || monster.travelled > target->travelled))
      target = &monster;
  }
  if (target == nullptr) sleep(game, guardian, stats.range, std::sqrt(nearestSquared) - longestSlide);
  return target;
}

Source sourceOf(GuardianKind kind) { return {Source::Kind::Guardian, kind}; }

void shineBeam(Game& game, Guardian& guardian, const GuardianStats& stats, Events& events) {
  Monster* target =
      guardian.beamTarget == MonsterId::None ? nullptr : monsterWithId(game, guardian.beamTarget);
  if (target == nullptr || !canBeHit(*target, true) ||
      !isWithin(target->position, guardian.position, stats.range)) {
    target = chooseTarget(game, guardian, stats);
    guardian.beamTarget = target != nullptr ? target->id : MonsterId::None;
    guardian.heat = 0;
    if (target == nullptr) return;
    events.emplace_back(event::Fired{seen(guardian), target->position});
  }
  guardian.heat = std::min(guardian.heat + stepSeconds / stats.beam->heatSeconds, 1.0);
  const double damage = stats.damage * (1 + (stats.beam->maxFactor - 1) * guardian.heat) * stepSeconds;
  const Blow blow{damage, sourceOf(guardian.kind), Blow::Manner::Beam};
  strike(game, {seen(guardian), target->position, target, blow}, events);
}

void fire(Game& game, Guardian& guardian, const GuardianStats& stats, Monster& target, Events& events) {
  guardian.reloadSeconds = stats.reloadSeconds;
  events.emplace_back(event::Fired{seen(guardian), target.position});
  if (stats.projectile->instant) {
    events.emplace_back(event::Arced{seen(guardian), 0, {}, seen(target)});
    strike(game, {seen(guardian), target.position, &target, {stats.damage, sourceOf(guardian.kind)}}, events);
    return;
  }
  Shot& shot = game.shots.emplace_back();
  shot.id = ++game.shotsFired;
  shot.pedestal = guardian.pedestal;
  shot.kind = guardian.kind;
  shot.level = guardian.level;
  shot.target = target.id;
  shot.from = shot.position = guardian.position;
  if (stats.projectile->lobbed) {
    const double seconds = distance(guardian.position, target.position) / stats.projectile->speed;
    shot.flightSeconds = std::max(seconds, game.blessed->combat.shortestLobSeconds);
    shot.aimTravelled = target.travelled + target.pace * seconds;
  }
}

void land(Game& game, const Shot& shot, Monster* target, Events& events) {
  const GuardianSeen shooter{shot.pedestal, shot.kind, shot.level};
  const Blow blow{statsOf(game, shooter.kind, shooter.level).damage, sourceOf(shooter.kind)};
  events.emplace_back(
      event::ShotLanded{shooter.kind, shooter.level, shot.position, target != nullptr && target->flies});
  strike(game, {shooter, shot.position, target, blow}, events);
}

Monster* targetOf(Game& game, const Shot& shot) {
  Monster* target = monsterWithId(game, shot.target);
  return target != nullptr && canBeHit(*target, true) ? target : nullptr;
}

// This and the next return whether the shot is spent.
bool moveLob(Game& game, Shot& shot, Events& events) {
  const double share = std::min(shot.flownSeconds / shot.flightSeconds, 1.0);
  shot.position = lerp(shot.from, game.setup->path.pointAt(shot.aimTravelled), share);
  if (share < 1) return false;
  land(game, shot, targetOf(game, shot), events);
  return true;
}

bool moveHomingShot(Game& game, Shot& shot, Events& events) {
  Monster* target = targetOf(game, shot);
  if (target == nullptr) {
    events.emplace_back(event::ShotLost{shot.kind, shot.level, shot.position});
    return true;
  }
  const double stride = statsOf(game, shot.kind, shot.level).projectile->speed * stepSeconds;
  const double gap = distance(shot.position, target->position);
  if (gap > stride) {
    shot.position = lerp(shot.position, target->position, stride / gap);
    return false;
  }
  shot.position = target->position;
  land(game, shot, target, events);
  return true;
}

}  // namespace

void fireGuardians(Game& game, Events& events) {
  const int64_t now = game.steps;
  for (Guardian& guardian : game.guardians) {
    if (countDown(guardian.stunSeconds) || countDown(guardian.reloadSeconds) || now < guardian.asleepUntil)
      continue;
    const GuardianStats& stats = statsOf(game, guardian);
    if (stats.beam) {
      shineBeam(game, guardian, stats, events);
    } else if (!stats.projectile) {
      guardian.asleepUntil = INT64_MAX;
    } else if (Monster* target = chooseTarget(game, guardian, stats)) {
      fire(game, guardian, stats, *target, events);
    }
  }
}

void moveShots(Game& game, Events& events) {
  auto kept = game.shots.begin();
  for (Shot& shot : game.shots) {
    shot.flownSeconds += stepSeconds;
    const bool spent =
        shot.flightSeconds > 0 ? moveLob(game, shot, events) : moveHomingShot(game, shot, events);
    if (spent) continue;
    if (&*kept != &shot) *kept = shot;
    ++kept;
  }
  game.shots.erase(kept, game.shots.end());
}

}  // namespace recre::gardiens
