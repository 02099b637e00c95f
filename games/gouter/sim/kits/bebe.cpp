// Bébé Pompier hoses rivals away and soaks the sponge. The hose throws him backwards.
#include "games/gouter/sim/blows.hpp"
#include "games/gouter/sim/cake/cake.hpp"
#include "games/gouter/sim/kits/kits.hpp"
#include "games/gouter/sim/movement.hpp"
#include "games/gouter/sim/props.hpp"

namespace recre::gouter {
namespace {

constexpr double dryingSeconds = 0.5;
constexpr double gushDropSeconds = 0.1;
constexpr double spray = 0.04;  // Radians.

void wet(Arena& arena, const Prop& drop, Actor& rival) {
  const BebeKit& kit = arena.tuning.bebe;
  const Vec2 away = unitOf(drop.velocity);
  rival.drops = rival.wetLeft > 0 ? rival.drops + 1 : 1;
  rival.wetLeft = dryingSeconds;
  rival.drift += away.x * kit.jetPush / arena.sheet(rival).mass;
  blame(arena, rival, drop.seat);
  if (rival.drops < kit.dropsToDrench) return;
  rival.drops = 0;
  strike(arena, rival, drop.seat, away, kit.drench);
}

// It puts out flames and fuses, and rolls the rest along.
void douse(Arena& arena, const Prop& drop) {
  for (Prop& prop : arena.props) {
    if (prop.kind == ThingKind::Water || prop.isGone ||
        !isWithin(prop.position, drop.position, prop.radius + 2 * drop.radius))
      continue;
    if (prop.kind == ThingKind::Flame || prop.kind == ThingKind::Firecracker ||
        prop.kind == ThingKind::LitCandle) {
      prop.isGone = true;
      arena.tell({.kind = EventKind::Fizzle,
                  .place = prop.position,
                  .direction = angleOf(upward),
                  .radius = prop.radius,
                  .strength = 0.05,
                  .other = drop.seat});
    } else if (prop.weight > 0) {
      prop.velocity.x += signOf(drop.velocity.x) * arena.tuning.bebe.jetPush / 8;
    }
  }
}

// Returns the pixel that it burst on, if any.
std::optional<Grain> flyAsWater(Arena& arena, Prop& drop) {
  const auto grain = flyOn(arena, drop);
  douse(arena, drop);
  Actor* rival = rivalTouching(arena, drop);
  if (rival != nullptr) wet(arena, drop, *rival);
  drop.isGone = grain || rival != nullptr;
  return rival != nullptr && rival->isGrounded() ? Grain{rival->feet(), rival->ground} : grain;
}

void liveAsJet(Arena& arena, Prop& drop) { flyAsWater(arena, drop); }

void liveAsGush(Arena& arena, Prop& drop) {
  const auto grain = flyAsWater(arena, drop);
  if (!grain) return;
  const double radius = arena.tuning.bebe.soakRadius;
  const Change change =
      alter(arena, Convert{discOf(grain->place, radius), material::sponge, material::soggySponge}, drop.seat);
  arena.tell({.kind = EventKind::Soak,
              .place = grain->place,
              .direction = drop.angle,
              .radius = radius,
              .strength = 0.1,
              .seat = drop.seat,
              .material = change.pixels > 0 ? material::soggySponge : grain->material});
}

void squirt(Arena& arena, Actor& self, const Shot& shot, Prop::Behaviour live, double recoil) {
  Prop& drop = shoot(arena, self, ThingKind::Water, shot, live);
  drop.velocity = turned(drop.velocity, headingOf(arena.random.between(-spray, spray)));
  const Vec2 kick = -self.heading() * recoil;
  self.drift += kick.x;
  const double gravityPerDrop = arena.tuning.movement.gravity * gushDropSeconds;
  if (!self.isGrounded() || kick.y < -gravityPerDrop / 2) toss(self, self.velocity.y + kick.y * 1.5);
}

class Bebe : public Kit {
 public:
  void onAttack(Arena& arena, Actor& self) override {
    const BebeKit& kit = arena.tuning.bebe;
    if (!scratchInstead(arena, self)) squirt(arena, self, kit.jet, liveAsJet, kit.recoil);
  }

  void onSpecial(Arena& arena, Actor& self) override {
    beginSpecial(arena, self, arena.tuning.bebe.gushSeconds);
    reloadSpecial(arena, self);
    dropLeft_ = 0;
  }

  void onTick(Arena& arena, Actor& self) override {
    if (self.action != Action::Special || !runDown(dropLeft_)) return;
    dropLeft_ = gushDropSeconds;
    squirt(arena, self, arena.tuning.bebe.gush, liveAsGush, arena.tuning.bebe.gushRecoil);
  }

 private:
  double dropLeft_ = 0;
};

}  // namespace

std::unique_ptr<Kit> bebeKit() { return std::make_unique<Bebe>(); }

}  // namespace recre::gouter
