#include "games/gouter/sim/cherry.hpp"

#include "games/gouter/sim/perches.hpp"
#include "games/gouter/sim/props.hpp"
#include "games/gouter/sim/surroundings.hpp"

namespace recre::gouter {
namespace {

constexpr double cherryBounciness = 0.45;
constexpr double returnHeight = 70;  // Above its perch, so that it is seen to drop.
constexpr double hoverHeight = 160;
constexpr double giftDistance = 150;

void tellOfCherry(const Arena& arena, EventKind kind, const Prop& cherry, Seat seat, double strength) {
  arena.tell({.kind = kind,
              .place = cherry.position,
              .direction = angleOf(unitOf(cherry.velocity)),
              .radius = cherry.radius,
              .strength = strength,
              .seat = seat});
}

void returnCherry(Arena& arena, Prop& cherry, double x) {
  const auto perch = perchNear(arena, x, cherry.radius);
  cherry.position =
      perch ? *perch + upward * returnHeight : Vec2{arena.map.cherrySpawn.x, arena.custardY - hoverHeight};
  cherry.velocity = {};
  cherry.seat = nobody;
  arena.cherry = {.isHovering = !perch};
  tellOfCherry(arena, EventKind::CherryBack, cherry, nobody, 0.2);
}

void carryCherry(Arena& arena, Prop& cherry, const Actor& holder) {
  cherry.position = holder.position + upward * (holder.radius + cherry.radius * 0.6);
  cherry.velocity = holder.velocity + Vec2{holder.drift, 0};
  cherry.angle = 0;
  Tally& tally = arena.tallies[holder.seat];
  if (++tally.cherrySteps % stepsPerSecond == 0)
    tellOfCherry(arena, EventKind::Point, cherry, holder.seat, 0);
}

void rollCherry(Arena& arena, Prop& cherry) {
  CherryState& state = arena.cherry;
  if (state.isHovering) {
    cherry.position.y = arena.custardY - hoverHeight;
    cherry.velocity = {};
  } else if (state.lostSeconds > 0 || (cherry.position.y > arena.custardY && cherry.velocity.y >= 0)) {
    if (state.lostSeconds == 0) splash(arena, cherry);
    state.lostSeconds += stepSeconds;
    cherry.position.y = arena.custardY;
    cherry.velocity = {};
    if (state.lostSeconds >= arena.tuning.cherry.lostSeconds)
      returnCherry(arena, cherry, arena.map.cherrySpawn.x);
  } else if (!rollOn(arena, cherry, cherryBounciness)) {
    returnCherry(arena, cherry, arena.map.cherrySpawn.x);
  }
}

void offerCherry(Arena& arena, Prop& cherry) {
  if (!runDown(arena.cherry.freeLeft) || arena.cherry.lostSeconds > 0) return;
  Actor* taker = nullptr;
  for (Actor& actor : arena.actors) {
    if (!actor.isInPlay() || actor.isBurrowed || actor.action == Action::Stunned || actor.cherryBanLeft > 0)
      continue;
    const double gap = distance(actor.position, cherry.position);
    if (gap > actor.radius + cherry.radius + 4) continue;
    if (taker == nullptr || gap < distance(taker->position, cherry.position)) taker = &actor;
  }
  if (taker == nullptr) return;
  cherry.seat = taker->seat;
  taker->shieldLeft = std::max(taker->shieldLeft, arena.tuning.cherry.graceSeconds);
  arena.cherry = {};
  arena.count(taker->seat, &Tally::pickUps);
  tellOfCherry(arena, EventKind::CherryTaken, cherry, taker->seat, 0.25);
}

void seekCompany(Arena& arena, Prop& cherry) {
  const CherryTuning& tuning = arena.tuning.cherry;
  const Actor* holder = arena.actorAt(cherry.seat);
  const Vec2 place = holder != nullptr ? holder->position : cherry.position;
  const Actor* last = nullptr;
  for (const Actor& actor : arena.actors) {
    if (actor.seat == cherry.seat || !actor.isInPlay()) continue;
    if (isWithin(actor.position, place, tuning.companyReach) &&
        isInSight(arena.terrain, actor.position, place)) {
      arena.cherry.lonelySeconds = 0;
      return;
    }
    if (last == nullptr || arena.tallies[actor.seat].cherrySteps < arena.tallies[last->seat].cherrySteps)
      last = &actor;
  }
  if (last == nullptr) return;
  arena.cherry.lonelySeconds += stepSeconds;
  if (arena.cherry.lonelySeconds < tuning.lonelySeconds) return;
  if (holder != nullptr) tellOfCherry(arena, EventKind::CherryDropped, cherry, holder->seat, 0.3);
  returnCherry(arena, cherry, last->position.x + signOf(place.x - last->position.x) * giftDistance);
}

void liveAsCherry(Arena& arena, Prop& cherry) {
  if (const Actor* holder = arena.actorAt(cherry.seat)) {
    carryCherry(arena, cherry, *holder);
  } else {
    rollCherry(arena, cherry);
    offerCherry(arena, cherry);
  }
  seekCompany(arena, cherry);
  cherry.life = std::min(1 - arena.cherry.lonelySeconds / arena.tuning.cherry.lonelySeconds, 1.0);
}

}  // namespace

void serveCherry(Arena& arena) {
  addProp(arena, ThingKind::Cherry, arena.map.cherrySpawn, arena.tuning.cherry.radius, liveAsCherry);
  // The first climb is given twice the time.
  arena.cherry.lonelySeconds = -arena.tuning.cherry.lonelySeconds;
}

Seat cherryHolder(const Arena& arena) { return arena.options.isWarmUp ? nobody : arena.props.front().seat; }

Vec2 cherryPlace(const Arena& arena) {
  return arena.options.isWarmUp ? arena.map.cherrySpawn : arena.props.front().position;
}

void releaseCherry(Arena& arena, Seat seat) {
  const Actor* holder = arena.actorAt(seat);
  if (holder == nullptr || cherryHolder(arena) != seat) return;
  Prop& cherry = arena.props.front();
  cherry.seat = nobody;
  // Above the head there may be a ceiling.
  cherry.position = holder->position + upward * std::max(holder->radius - cherry.radius - 1, 0.0);
  arena.cherry = {.freeLeft = arena.tuning.cherry.freeSeconds};
}

void dropCherry(Arena& arena, Actor& actor, double side) {
  if (cherryHolder(arena) != actor.seat) return;
  releaseCherry(arena, actor.seat);
  Prop& cherry = arena.props.front();
  const double scatter = arena.random.between(-0.25, 0.25);
  cherry.velocity = unitOf({side * 0.15 + scatter, -1}) * arena.tuning.cherry.popSpeed;
  actor.cherryBanLeft = arena.tuning.cherry.loserSeconds;
  tellOfCherry(arena, EventKind::CherryDropped, cherry, actor.seat, 0.4);
}

}  // namespace recre::gouter
