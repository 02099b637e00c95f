#include "games/gouter/sim/squeeze.hpp"

#include "games/gouter/sim/blows.hpp"
#include "games/gouter/sim/cake/blocks.hpp"
#include "games/gouter/sim/cake/cake.hpp"
#include "games/gouter/sim/perches.hpp"
#include "games/gouter/sim/spoon.hpp"
#include "games/gouter/sim/surroundings.hpp"

namespace recre::gouter {
namespace {

constexpr double escapeFromCake = 30;
constexpr double escapeFromBlock = 80;

bool escape(const Arena& arena, Actor& actor, double range) {
  const auto room = Surroundings(arena, actor.position, actor.radius, range).roomNear(actor.position, range);
  if (room) actor.position = *room;
  return room.has_value();
}

bool isPushedOut(const Arena& arena, Actor& actor) {
  const auto out = Surroundings(arena, actor.position, actor.radius, actor.radius).pushedOut(actor.position);
  if (out) actor.position = *out;
  return out.has_value();
}

void crush(Arena& arena, Actor& actor, const Grain& grain) {
  const Seat author = arena.blocks.at(grain.block).author;
  blame(arena, actor, author);
  arena.tell({.kind = EventKind::Crush,
              .place = actor.position,
              .direction = angleOf(downward),
              .radius = actor.radius,
              .strength = 0.9,
              .seat = actor.seat,
              .other = author,
              .material = grain.material});
  knockOut(arena, actor);
}

void meetBlock(Arena& arena, Actor& actor, const Grain& grain) {
  const BlockTuning& tuning = arena.tuning.blocks;
  const Block& block = arena.blocks.at(grain.block);
  const Vec2 away = unitOf(actor.position - grain.place);
  const Vec2 blockVelocity = block.motion.velocityAt(grain.place);
  const double impact = dot(blockVelocity, away) - std::max(dot(actor.velocity, away), 0.0);
  const bool isViolent = impact >= tuning.crushSpeed && actor.groundBlock != grain.block;
  const bool canCrush = block.weight >= tuning.crushWeight && actor.shieldLeft == 0;
  if (isViolent && canCrush && away.y > 0.6) return crush(arena, actor, grain);
  if (isViolent) strike(arena, actor, block.author, away, tuning.bonk);

  const bool isLight = block.weight < tuning.crushWeight;
  if (!(isViolent && isLight) && isPushedOut(arena, actor)) return;
  if (isLight) return crumbleBlock(arena, grain.block);
  if (escape(arena, actor, escapeFromBlock)) return;
  if (canCrush) crush(arena, actor, grain);
}

void leaveCake(Arena& arena, Actor& actor) {
  if (isPushedOut(arena, actor) || escape(arena, actor, escapeFromCake)) return;
  alter(arena, Carve{discOf(actor.position, actor.radius + 3), arena.tuning.fight.chip.power}, nobody);
  if (isPushedOut(arena, actor) || escape(arena, actor, escapeFromBlock)) return;
  // Only the plate is left in the way.
  const auto grain = Surroundings(arena, actor.position, actor.radius, 0).intruder(actor.position);
  if (grain && grain->block == noBlock)
    actor.position.y = restingHeight(arena, actor.position.x, actor.radius);
}

}  // namespace

void rideBlock(const Arena& arena, Actor& actor) {
  const auto found = arena.blocks.find(actor.groundBlock);
  if (found == arena.blocks.end()) return;
  const Block& block = found->second;
  const Vec2 shift = block.motion.toWorld(block.motionBefore.toLocal(actor.feet())) - actor.feet();
  const double length = lengthOf(shift);
  const Surroundings around(arena, actor.position, actor.radius, length);
  actor.position = around.sweep(actor.position, unitOf(shift), length).end;
}

void makeRoom(Arena& arena, Actor& actor) {
  // Freed from one thing, it may still be caught in another.
  for (int attempt = 0; attempt < 3 && actor.isInPlay(); ++attempt) {
    const auto grain = Surroundings(arena, actor.position, actor.radius, 0).intruder(actor.position);
    if (!grain) return;
    if (grain->block != noBlock) {
      meetBlock(arena, actor, *grain);
    } else {
      leaveCake(arena, actor);
    }
  }
}

}  // namespace recre::gouter
