#include "games/gouter/sim/blows.hpp"
#include "games/gouter/sim/cake/cake.hpp"
#include "games/gouter/sim/cake/reactions.hpp"
#include "games/gouter/sim/props.hpp"

namespace recre::gouter {
namespace {

constexpr int mostFlames = 24;

bool isFlame(const Prop& prop) { return prop.kind == ThingKind::Flame && !prop.isGone; }

void liveAsFlame(Arena& arena, Prop& flame) {
  for (Actor& actor : arena.actors) {
    if (actor.stunGuardLeft == 0 && isWithin(actor.position, flame.position, actor.radius + flame.radius))
      strike(arena, actor, flame.seat, unitOf(actor.position - flame.position),
             arena.tuning.reactions.scorch);
  }
  if (!flame.isSpent()) return;
  flame.isGone = true;
  const MaterialId fuel = materialAt(arena.terrain, flame.position);
  if (!arena.stuff(fuel).isFlammable) return;
  arena.tell({.kind = EventKind::Burn,
              .place = flame.position,
              .direction = angleOf(upward),
              .radius = flame.radius,
              .strength = 0.05,
              .other = flame.seat,
              .material = fuel});
  alter(arena, Convert{discOf(flame.position, flame.radius), fuel, material::empty}, flame.seat);
  ignite(arena, flame.position, flame.radius + 3, flame.seat);
}

void lightBlocks(Arena& arena, Vec2 centre, double radius) {
  for (auto& [id, block] : arena.blocks) {
    const Vec2 local = block.motion.toLocal(centre);
    for (const Grain& grain : block.rim) {
      if (isWithin(grain.place, local, radius) && arena.stuff(grain.material).isFlammable)
        block.ember = grain;
    }
  }
}

}  // namespace

void ignite(Arena& arena, Vec2 centre, double radius, Seat by) {
  const ReactionTuning& tuning = arena.tuning.reactions;
  lightBlocks(arena, centre, radius);
  const int samples = pixelOf(fullTurn * radius / 3);
  for (int index = 0; index < samples; ++index) {
    const Vec2 place = centre + headingOf(index * fullTurn / samples) * radius;
    if (!arena.stuff(materialAt(arena.terrain, place)).isFlammable) continue;
    if (std::count_if(arena.props.begin(), arena.props.end(), isFlame) >= mostFlames) return;
    const auto isBeside = [&](const Prop& prop) {
      return isFlame(prop) && isWithin(prop.position, place, tuning.burnRadius * 1.2);
    };
    if (std::any_of(arena.props.begin(), arena.props.end(), isBeside)) continue;
    Prop& flame = addProp(arena, ThingKind::Flame, place, tuning.burnRadius, liveAsFlame);
    flame.weight = 0;
    flame.seconds = tuning.burnSeconds * arena.random.between(0.8, 1.2);
    flame.seat = by;
  }
}

}  // namespace recre::gouter
