#include "games/gouter/sim/blows.hpp"

#include "games/gouter/sim/cake/blocks.hpp"
#include "games/gouter/sim/cake/cake.hpp"
#include "games/gouter/sim/cake/reactions.hpp"
#include "games/gouter/sim/cherry.hpp"
#include "games/gouter/sim/movement.hpp"
#include "games/gouter/sim/surroundings.hpp"

namespace recre::gouter {
namespace {

constexpr double strongestBlow = 1200;  // Push and lift together.
constexpr double widestBlast = 100;
constexpr double levelAim = 0.2;   // A sine.
constexpr double probeMargin = 6;  // A thinner ball looks ahead, so that the floor is not taken for a wall.

// A digger who pushes on has ridden a little way up the round end of its tunnel.
Vec2 placeOnTunnelFloor(const Arena& arena, const Actor& self, Vec2 heading) {
  if (!self.isGrounded() || std::abs(heading.y) > levelAim) return self.position;
  const Surroundings around(arena, self.position, self.radius, 3 * probeMargin);
  const Vec2 back = around.sweep(self.position, {-signOf(heading.x), 0}, 2 * probeMargin).end;
  const Travel down = around.sweep(back, downward, probeMargin);
  return {self.position.x, down.obstacle ? down.end.y : self.position.y};
}

// Unless it goes down, its bottom is level with the feet, so that tunnels do not sink.
Stroke holeFor(Vec2 centre, double radius, Vec2 heading, const Bite& bite) {
  if (heading.y <= levelAim) centre += upward * (bite.clearance + 0.5);
  return strokeOf(centre, centre + heading * bite.depth, radius + bite.clearance);
}

void pushAway(Arena& arena, Vec2 place, double reach, const Blow& blow) {
  for (Prop& prop : arena.props) {
    if (!isWithin(prop.position, place, reach) || prop.weight == 0) continue;
    prop.velocity = unitOf(prop.position - place) * blow.push * 0.7 + upward * blow.lift;
  }
  for (const auto& [id, block] : arena.blocks) {
    if (!isWithin(block.motion.position, place, 2 * reach)) continue;
    pushBlock(arena, id, unitOf(block.motion.position - place) * blow.push * 0.4, block.author);
  }
}

}  // namespace

bool canBeHit(const Actor& actor) { return actor.isInPlay() && actor.shieldLeft == 0; }

void blame(const Arena& arena, Actor& victim, Seat by) {
  if (by != nobody && by != victim.seat) victim.blameLeft = arena.tuning.fight.blameSeconds;
}

void stun(const Arena& arena, Actor& victim, double seconds) {
  if (seconds <= 0 || victim.stunGuardLeft > 0) return;
  beginAction(victim, Action::Stunned, seconds);
  victim.stunGuardLeft = seconds + arena.tuning.fight.stunGuardSeconds;
  arena.tell(EventKind::Stun, victim, std::min(seconds, 1.0) / 2);
}

void strike(Arena& arena, Actor& victim, Seat by, Vec2 away, const Blow& blow) {
  if (!canBeHit(victim)) return;
  const double mass = arena.sheet(victim).mass;
  victim.velocity.x = 0;
  victim.drift = away.x * blow.push / mass;
  const double down = victim.isGrounded() ? std::min(away.y, 0.0) : away.y;
  toss(victim, (down * blow.push / 2 - blow.lift) / std::sqrt(mass));
  arena.tell({.kind = EventKind::Hit,
              .place = victim.position - away * victim.radius * 0.6,
              .direction = angleOf(away),
              .radius = victim.radius,
              .strength = std::clamp((blow.push + blow.lift) / strongestBlow, 0.1, 1.0),
              .seat = victim.seat,
              .other = by});
  blame(arena, victim, by);
  stun(arena, victim, blow.stunSeconds);
  dropCherry(arena, victim, -away.x);
  victim.kit->onHit(arena, victim);
}

std::vector<Actor*> rivalsBefore(Arena& arena, const Actor& self, double reach) {
  std::vector<Actor*> rivals;
  for (Actor& other : arena.actors) {
    if (other.seat == self.seat || !canBeHit(other) || other.isBurrowed) continue;
    const Vec2 offset = other.position - self.position;
    const double gap = lengthOf(offset);
    const bool isAhead = gap < self.radius || dot(offset, self.heading()) > 0.3 * gap;
    if (isAhead && gap <= self.radius + other.radius + reach &&
        isInSight(arena.terrain, self.position, other.position))
      rivals.push_back(&other);
  }
  return rivals;
}

void swing(Arena& arena, const Actor& self, const Melee& melee) {
  for (Actor* rival : rivalsBefore(arena, self, melee.reach))
    strike(arena, *rival, self.seat, self.heading(), melee.blow);
}

void explode(Arena& arena, Vec2 place, const Blast& blast, Seat by, Seat spared) {
  const double reach = blast.radius * arena.tuning.fight.blastReach;
  const size_t eventIndex = arena.news->events.size();
  arena.tell({.kind = EventKind::Blast,
              .place = place,
              .direction = angleOf(upward),
              .radius = blast.radius,
              .strength = std::min(blast.radius / widestBlast, 1.0),
              .seat = by});
  arena.count(by, &Tally::blasts);
  for (Actor& actor : arena.actors) {
    if (actor.seat != spared && isWithin(actor.position, place, reach + actor.radius))
      strike(arena, actor, by, unitOf(actor.position - place), blast.blow);
  }
  sendShock(arena, place, reach, by);
  const Change change = alter(arena, Carve{discOf(place, blast.radius), blast.power}, by);
  arena.news->events[eventIndex].material = mostLost(change);
  crackRound(arena, place, blast.radius, change, by);
  ignite(arena, place, blast.radius + 4, by);
  pushAway(arena, place, reach, blast.blow);
}

std::optional<Grain> cakeBefore(const Arena& arena, const Actor& self, Vec2 heading, double reach) {
  const Surroundings around(arena, self.position, self.radius - probeMargin, reach + probeMargin);
  const auto grain = around.sweep(self.position, heading, reach + probeMargin).obstacle;
  return grain && grain->block == noBlock ? grain : std::nullopt;
}

bool isAgainstCake(const Arena& arena, const Actor& self, Vec2 heading) {
  const Surroundings around(arena, self.position, self.radius, 3 * probeMargin);
  const auto grain = around.glide(self.position, heading, probeMargin, 1).obstacle;
  return grain && grain->block == noBlock;
}

int dig(Arena& arena, const Actor& self, Vec2 heading, const Bite& bite) {
  const Bite& chip = arena.tuning.fight.chip;
  const Vec2 front = self.position + heading * (self.radius + bite.depth / 2);
  Event event{.kind = EventKind::Dig,
              .place = front,
              .direction = angleOf(heading),
              .radius = self.radius + bite.clearance,
              .strength = 0.2,
              .seat = self.seat};
  const Vec2 centre = placeOnTunnelFloor(arena, self, heading);
  const Change change =
      alter(arena, Carve{holeFor(centre, self.radius, heading, bite), bite.power}, self.seat);
  int pixels = change.pixels;
  if (pixels > 0) {
    event.material = mostLost(change);
    arena.tell(event);
    if (arena.random.chance(arena.tuning.reactions.crackChance))
      crackRound(arena, front, event.radius, change, self.seat);
  }
  // Whatever still stops the whole body is too hard. A floor that only grazes it does not count.
  const Surroundings around(arena, self.position, self.radius - 1, chip.depth + chip.clearance + 1);
  const auto hard = around.sweep(self.position, heading, chip.depth + chip.clearance).obstacle;
  if (!hard || hard->block != noBlock || arena.stuff(hard->material).hardness <= bite.power) return pixels;
  event.kind = EventKind::Clink;
  event.place = hard->place;
  event.material = hard->material;
  arena.tell(event);
  pixels += alter(arena, Carve{holeFor(centre, self.radius, heading, chip), chip.power}, self.seat).pixels;
  return pixels;
}

}  // namespace recre::gouter
