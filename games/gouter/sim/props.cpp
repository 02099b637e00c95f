#include "games/gouter/sim/props.hpp"

#include "games/gouter/sim/blows.hpp"
#include "games/gouter/sim/surroundings.hpp"

namespace recre::gouter {
namespace {

constexpr double slowestRebound = 70;
constexpr double rollingDrag = 4;  // A second, for a friction of 1.
constexpr double burialEscape = 24;

void accelerate(const Arena& arena, Prop& prop) {
  const Vec2 pull{arena.weather.wind * arena.tuning.modifiers.windAcceleration,
                  arena.tuning.movement.gravity};
  prop.velocity += pull * prop.weight * stepSeconds;
  prop.velocity.y = std::min(prop.velocity.y, arena.tuning.movement.fastestFall);
}

void rebound(const Arena& arena, Prop& prop, Vec2 normal, MaterialId material, double bounciness) {
  const Material& stuff = arena.stuff(material);
  const double impact = std::max(-dot(prop.velocity, normal), 0.0);
  const double kept = impact * std::max(bounciness, stuff.restitution);
  const Vec2 along = prop.velocity - normal * dot(prop.velocity, normal);
  const double grip =
      stuff.friction / stuff.pace * (rollingDrag * stepSeconds + (kept > slowestRebound ? 0.2 : 0));
  prop.velocity = along * std::max(1 - grip, 0.0) + normal * (kept > slowestRebound ? kept : 0);
}

bool unbury(const Arena& arena, Prop& prop) {
  const Surroundings around(arena, prop.position, prop.radius, burialEscape);
  auto room = around.pushedOut(prop.position);
  if (!room) room = around.roomNear(prop.position, burialEscape);
  if (room) prop.position = *room;
  return room.has_value();
}

}  // namespace

Prop& addProp(Arena& arena, ThingKind kind, Vec2 place, double radius, Prop::Behaviour live) {
  Prop& prop = arena.props.emplace_back();
  prop.id = ++arena.lastProp;
  prop.kind = kind;
  prop.position = place;
  prop.radius = radius;
  prop.live = live;
  return prop;
}

Prop& shoot(Arena& arena, const Actor& self, ThingKind kind, const Shot& shot, Prop::Behaviour live) {
  const Vec2 place = self.position + self.heading() * std::max(self.radius - shot.radius - 1, 0.0);
  Prop& prop = addProp(arena, kind, place, shot.radius, live);
  prop.velocity = self.heading() * shot.speed;
  prop.angle = self.aim;
  prop.weight = shot.weight;
  prop.seconds = shot.seconds;
  prop.seat = self.seat;
  return prop;
}

std::optional<Grain> flyOn(const Arena& arena, Prop& prop) {
  accelerate(arena, prop);
  const double length = lengthOf(prop.velocity) * stepSeconds;
  const Surroundings around(arena, prop.position, prop.radius, length);
  if (auto grain = around.intruder(prop.position)) return grain;
  const Travel travel = around.sweep(prop.position, unitOf(prop.velocity), length);
  prop.position = travel.end;
  prop.angle = angleOf(prop.velocity);
  return travel.obstacle;
}

bool rollOn(const Arena& arena, Prop& prop, double bounciness) {
  if (!Surroundings(arena, prop.position, prop.radius, 0).fits(prop.position) && !unbury(arena, prop))
    return false;
  accelerate(arena, prop);
  const double room = prop.velocity.x < 0 ? prop.position.x : arena.terrain.width() - prop.position.x;
  if (room < prop.radius) prop.velocity.x *= -bounciness;

  const double length = lengthOf(prop.velocity) * stepSeconds;
  const Surroundings around(arena, prop.position, prop.radius, 2 * length + 6);
  const Vec2 start = prop.position;
  const Travel first = around.sweep(start, unitOf(prop.velocity), length);
  prop.position = first.end;
  if (first.obstacle && length > 0) {
    rebound(arena, prop, around.normalAt(prop.position), first.obstacle->material, bounciness);
    const double left = lengthOf(prop.velocity) * stepSeconds * (1 - distance(start, first.end) / length);
    const Travel second = around.glide(prop.position, unitOf(prop.velocity), left, 0.7);
    prop.position = second.end;
    if (second.obstacle) prop.velocity *= 0.5;
  }
  prop.angle = std::remainder(prop.angle + (prop.position.x - start.x) / prop.radius, fullTurn);
  return true;
}

Actor* rivalTouching(Arena& arena, const Prop& prop) {
  for (Actor& actor : arena.actors) {
    if (actor.seat != prop.seat && canBeHit(actor) && !actor.isBurrowed &&
        isWithin(actor.position, prop.position, actor.radius + prop.radius))
      return &actor;
  }
  return nullptr;
}

void splash(const Arena& arena, const Prop& prop) {
  arena.tell({.kind = EventKind::Splash,
              .place = {prop.position.x, arena.custardY},
              .direction = angleOf(upward),
              .radius = prop.radius,
              .strength = std::min(prop.radius / 100, 1.0)});
}

void stepProps(Arena& arena) {
  for (Prop& prop : arena.props) {
    if (prop.isGone) continue;
    prop.age += stepSeconds;
    if (prop.seconds > 0) prop.life = std::max(1 - prop.age / prop.seconds, 0.0);
    prop.live(arena, prop);
    if (prop.isSpent()) prop.isGone = true;
    if (prop.isGone || prop.kind == ThingKind::Cherry || prop.position.y <= arena.custardY) continue;
    if (prop.weight > 0 && prop.kind != ThingKind::Water) splash(arena, prop);
    prop.isGone = true;
  }
  arena.props.remove_if([](const Prop& prop) { return prop.isGone; });
}

}  // namespace recre::gouter
