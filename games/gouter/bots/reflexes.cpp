#include "games/gouter/bots/reflexes.hpp"

#include <cmath>

namespace recre::gouter::bots {
namespace {

constexpr double blockShadow = 120;  // To each side of its middle.
constexpr double blockHeight = 380;

std::optional<Vec2> fallingBlockOver(const Situation& now) {
  for (const BlockPose& block : now.scene.blocks) {
    const Vec2 gap = now.self.position - block.position;
    if (std::abs(gap.x) > blockShadow || gap.y < 0 || gap.y > blockHeight) continue;
    for (const BlockPose& before : now.seen.blocks) {
      if (before.block == block.block && block.position.y > before.position.y + cellSide)
        return block.position;
    }
  }
  return std::nullopt;
}

// How far a thing is about to hurt; 0 for most.
double menaceOf(const Situation& now, const Thing& thing) {
  const Tuning& tuning = now.tuning;
  if (thing.kind == ThingKind::LitCandle) return tuning.items.candleBlast.radius * tuning.fight.blastReach;
  if (thing.seat == now.self.seat) return 0;
  if (thing.kind == ThingKind::Rabbit) return thing.radius + tuning.magicien.stomp.radius;
  return thing.kind == ThingKind::Firecracker && thing.life < 0.6 ? tuning.pyromanchot.bang.radius : 0;
}

std::optional<Vec2> menaceNear(const Situation& now) {
  for (const Thing& thing : now.seen.things) {
    const double reach = menaceOf(now, thing);
    if (reach == 0) continue;
    const Vec2 place = now.guess(thing.position, thing.velocity);
    if (isWithin(place, now.self.position, reach + now.self.radius)) return place;
  }
  return fallingBlockOver(now);
}

}  // namespace

bool dodge(const Situation& now, Intent& intent) {
  const std::optional<Vec2> menace = menaceNear(now);
  if (!menace) return false;
  // Once under way, it keeps to its side of a menace that is right upon it.
  intent.side = sideOf(now.self.position.x + 0.15 * now.self.velocity.x - menace->x);
  mindEdge(now, intent);
  return true;
}

bool saveFall(const Situation& now, Intent& intent) {
  constexpr int widestSearch = 14;
  const Vec2 heading = now.self.position + Vec2{0.12 * now.self.velocity.x, 0};
  if (now.isGrounded() || now.isSafe(heading)) return false;
  const int middleSide = sideOf(now.terrain.width() / 2.0 - heading.x);
  intent.side = middleSide;
  intent.keepsSpecial = now.self.character == Character::Prout && now.self.velocity.y > 0;
  for (int stride = 1; stride <= widestSearch; ++stride) {
    for (const int side : {middleSide, -middleSide}) {
      const Vec2 place = heading + Vec2{side * stride * 1.5 * cellSide, 0};
      if (!now.grid.isOpen(now.grid.cellOf(place)) || !now.isSafe(place)) continue;
      intent.side = side;
      return true;
    }
  }
  return true;
}

void mindEdge(const Situation& now, Intent& intent) {
  if (intent.side == 0 || !now.isGrounded()) return;
  const double lookAhead = now.self.radius + 0.15 * std::abs(now.self.velocity.x);
  if (now.isSafeUpTo(now.self.position.x + intent.side * lookAhead)) return;
  intent.side = now.self.velocity.x * intent.side > 60 ? -intent.side : 0;
  intent.jumps = false;
}

}  // namespace recre::gouter::bots
