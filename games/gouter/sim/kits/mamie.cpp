// Mamie Tricot knits bridges and nets. She is slow, and wool burns.
#include "games/gouter/sim/blows.hpp"
#include "games/gouter/sim/cake/cake.hpp"
#include "games/gouter/sim/kits/kits.hpp"
#include "games/gouter/sim/props.hpp"
#include "games/gouter/sim/surroundings.hpp"

namespace recre::gouter {
namespace {

constexpr double stitchLength = 30;
constexpr int netCorners = 8;

void knit(Arena& arena, const std::vector<Vec2>& points, double radius, Seat by) {
  std::vector<Edit> stitches;
  for (size_t index = 1; index < points.size(); ++index)
    stitches.emplace_back(Fill{strokeOf(points[index - 1], points[index], radius), material::wool});
  if (alter(arena, stitches, by).pixels == 0) return;
  arena.tell({.kind = EventKind::Knit,
              .place = points.back(),
              .direction = angleOf(points.back() - points.front()),
              .radius = radius * 2,
              .strength = 0.05,
              .seat = by,
              .material = material::wool});
}

// The thread trails below the ball, level with the feet that will walk on it.
Vec2 threadOffset(const Arena& arena, Vec2 heading) {
  const double depth = arena.content.sheet(Character::Mamie).radius + arena.tuning.mamie.threadRadius + 1;
  return turned(heading, {0, signOf(heading.x)}) * depth;
}

void castNet(Arena& arena, const Prop& yarn, Actor& rival) {
  const MamieKit& kit = arena.tuning.mamie;
  strike(arena, rival, yarn.seat, unitOf(yarn.velocity), kit.tangle);
  std::vector<Vec2> ring;
  for (int corner = 0; corner <= netCorners; ++corner)
    ring.push_back(rival.position +
                   headingOf((corner + 0.5) * fullTurn / netCorners) * (rival.radius + kit.netGap));
  knit(arena, ring, kit.threadRadius * 0.7, yarn.seat);
}

// While its thread is tied to something it knits as it goes. Thrown in mid-air, it waits to hit the cake.
void liveAsYarn(Arena& arena, Prop& yarn) {
  const double threadRadius = arena.tuning.mamie.threadRadius;
  const Vec2 heading = unitOf(yarn.velocity);
  const auto grain = flyOn(arena, yarn);
  if (Actor* rival = rivalTouching(arena, yarn)) {
    yarn.isGone = true;
    return castNet(arena, yarn, *rival);
  }
  const Vec2 end = yarn.position + threadOffset(arena, heading);
  const bool isTied = materialAt(arena.terrain, yarn.anchor) != material::empty;
  if (grain) {
    yarn.isGone = true;
    std::vector<Vec2> points = {yarn.anchor, end, end + heading * (yarn.radius + threadRadius)};
    if (materialAt(arena.terrain, points.back()) == material::empty) points.push_back(grain->place);
    knit(arena, points, threadRadius, yarn.seat);
  } else if (yarn.isSpent() || (isTied && !isWithin(yarn.anchor, end, stitchLength))) {
    knit(arena, {yarn.anchor, end}, threadRadius, yarn.seat);
    yarn.anchor = end;
  }
}

void liveAsNeedle(Arena& arena, Prop& needle) { flyAsDart(arena, needle, arena.tuning.mamie.prick); }

class Mamie : public Kit {
 public:
  void onAttack(Arena& arena, Actor& self) override {
    if (!scratchInstead(arena, self))
      shoot(arena, self, ThingKind::Needle, arena.tuning.mamie.needle, liveAsNeedle);
  }

  void onSpecial(Arena& arena, Actor& self) override {
    const MamieKit& kit = arena.tuning.mamie;
    beginSpecial(arena, self, 0.3);
    reloadSpecial(arena, self);
    Prop& yarn = shoot(arena, self, ThingKind::Yarn, kit.yarn, liveAsYarn);
    const Vec2 offset = threadOffset(arena, self.heading());
    yarn.anchor = self.position + offset;
    if (!self.isGrounded()) return;
    // She ties it to what she stands on, and leads it round herself.
    const Vec2 support =
        -Surroundings(arena, self.position, self.radius, 0).normalAt(self.position) * lengthOf(offset);
    const Vec2 between = unitOf(support + offset);
    const Vec2 corner = between * lengthOf(offset) / std::max(dot(between, unitOf(offset)), 0.6);
    knit(arena, {self.position + support, self.position + corner, yarn.anchor}, kit.threadRadius, self.seat);
  }
};

}  // namespace

std::unique_ptr<Kit> mamieKit() { return std::make_unique<Mamie>(); }

}  // namespace recre::gouter
