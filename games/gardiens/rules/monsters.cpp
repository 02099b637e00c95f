#include "games/gardiens/rules/monsters.hpp"

#include "games/gardiens/rules/combat.hpp"
#include "games/gardiens/rules/hero.hpp"
#include "games/gardiens/rules/purse.hpp"

namespace recre::gardiens {
namespace {

void takeLane(Monster& monster, const Path& path) {
  monster.segment = static_cast<uint16_t>(path.segmentAt(monster.travelled, monster.segment));
  monster.lane = path.segments()[monster.segment].lane(monster.offset);
  monster.position = monster.lane.pointAt(monster.travelled);
}

void dig(Monster& monster, const Burrow& burrow, Events& events) {
  if (countDown(monster.burrowSeconds)) return;
  monster.underground = !monster.underground;
  monster.burrowSeconds = monster.underground ? burrow.belowSeconds : burrow.aboveSeconds;
  if (monster.underground) {
    events.emplace_back(event::Burrowed{seen(monster)});
  } else {
    events.emplace_back(event::Surfaced{seen(monster)});
  }
}

// Lobs aimed at the monster go back with it, or wind would make them all miss.
void slideBack(Game& game, Monster& monster) {
  const double stride = std::min(monster.pushLeft, game.blessed->combat.pushSpeed * stepSeconds);
  const double slid = std::min(stride, monster.travelled);
  monster.pushLeft -= stride;
  monster.travelled -= slid;
  takeLane(monster, game.setup->path);
  for (Shot& shot : game.shots) {
    if (shot.target == monster.id) shot.aimTravelled -= slid;
  }
}

// What cold, wind and digging do to a monster's step. Returns whether it walks.
bool attendTo(Game& game, Monster& monster, Events& events) {
  const auto& burrow = statsOf(game, monster.kind).burrow;
  const bool braced = countDown(monster.braceSeconds);
  countDown(monster.frozenSeconds);
  countDown(monster.stunSeconds);
  const bool held = isHeld(monster);
  if (held) {
    monster.pace = 0;
  } else if (burrow) {
    dig(monster, *burrow, events);
    if (monster.underground) monster.pace *= burrow->speedFactor;
  }
  const bool slides = monster.pushLeft > 0;
  if (slides) slideBack(game, monster);
  monster.isBusy = braced || held || slides || burrow;
  return !slides;
}

void breach(Game& game, const Monster& monster, Events& events) {
  game.phase = Phase::Lost;
  game.breach = Breach{monster.kind, monster.life, monster.fullLife, monster.strength};
  events.emplace_back(event::Lost{seen(monster)});
}

Guardian* nearestToStun(Game& game, Vec2 from, double range) {
  Guardian* nearest = nullptr;
  for (Guardian& guardian : game.guardians) {
    if (guardian.stunSeconds > 0 || !statsOf(game, guardian).attacks()) continue;
    if (!isWithin(guardian.position, from, range)) continue;
    if (nearest == nullptr ||
        distanceSquared(guardian.position, from) < distanceSquared(nearest->position, from)) {
      nearest = &guardian;
    }
  }
  return nearest;
}

// Children wait for the next step, so the blast that felled their parent spares them.
void releaseChildren(Game& game, const Monster& parent, const Children& children) {
  for (int child = children.count - 1; child >= 0; --child) {
    const double travelled = std::max(parent.travelled - game.blessed->combat.childSpacing * child, 0.0);
    game.arrivals.push_back({game.steps, children.kind, parent.strength, travelled, true});
  }
}

}  // namespace

void admitMonsters(Game& game, Events& events) {
  while (!game.arrivals.empty() && game.arrivals.back().step <= game.steps) {
    const Arrival arrival = game.arrivals.back();
    game.arrivals.pop_back();
    const MonsterType& type = statsOf(game, arrival.kind);
    const double halfWidth = game.blessed->combat.laneHalfWidth;

    Monster& monster = game.monsters.emplace_back();
    monster.id = static_cast<MonsterId>(++game.monstersEntered);
    monster.kind = arrival.kind;
    monster.flies = type.flies;
    monster.speed = type.speed;
    monster.isBusy = type.burrow.has_value();
    monster.strength = arrival.strength;
    monster.life = monster.fullLife = type.life * arrival.strength;
    monster.travelled = arrival.travelled;
    monster.offset = game.random.between(-halfWidth, halfWidth);
    if (type.burrow) monster.burrowSeconds = type.burrow->aboveSeconds;
    if (type.breath) {
      monster.breathSeconds = type.breath->everySeconds;
      ++game.breathers;
    }
    takeLane(monster, game.setup->path);

    if (arrival.travelled > 0) wakeGuardians(game);
    events.emplace_back(event::Entered{seen(monster), arrival.isChild});
  }
}

// Most of a simulation's time is spent in this loop.
void moveMonsters(Game& game, Events& events) {
  const std::optional<Zone> barred = game.hero ? barredArea(game) : std::nullopt;
  for (Monster& monster : game.monsters) {
    if (monster.slowSeconds > 0 && !countDown(monster.slowSeconds)) monster.slowFactor = 1;
    monster.pace = monster.speed * monster.slowFactor;
    if (monster.isBusy && !attendTo(game, monster, events)) continue;
    if (barred && barred->holds(monster)) monster.pace *= heroNumbersOf(game).blockFactor;

    monster.travelled += monster.pace * stepSeconds;
    if (monster.travelled < monster.lane.end) {
      monster.position = monster.lane.pointAt(monster.travelled);
      continue;
    }
    takeLane(monster, game.setup->path);
    if (monster.travelled >= game.setup->path.length()) return breach(game, monster, events);
  }
}

void breatheFire(Game& game, Events& events) {
  for (Monster& monster : game.monsters) {
    const bool breathes = monster.breathSeconds > 0;
    if (!breathes || isHeld(monster) || countDown(monster.breathSeconds)) continue;
    const Breath& breath = *statsOf(game, monster.kind).breath;
    Guardian* victim = monster.underground ? nullptr : nearestToStun(game, monster.position, breath.range);
    monster.breathSeconds = victim != nullptr ? breath.everySeconds : game.blessed->combat.breathRetrySeconds;
    if (victim == nullptr) continue;
    victim->stunSeconds = breath.stunSeconds;
    victim->beamTarget = MonsterId::None;
    victim->heat = 0;
    events.emplace_back(event::FireBreathed{seen(monster), seen(*victim)});
  }
}

void removeDefeated(Game& game, Events& events) {
  game.fallen = 0;
  std::erase_if(game.monsters, [&](const Monster& monster) {
    if (monster.life > 0) return false;
    const MonsterType& type = statsOf(game, monster.kind);
    earn(game, type.bounty);
    ++game.kills;
    if (type.breath) --game.breathers;
    events.emplace_back(event::Defeated{seen(monster), monster.travelled, type.bounty, monster.lastBlow});
    if (game.hero) rewardHero(game, monster, events);
    if (type.children) releaseChildren(game, monster, *type.children);
    return true;
  });
}

}  // namespace recre::gardiens
