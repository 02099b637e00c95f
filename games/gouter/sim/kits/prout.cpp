// Captain Prout flies in puffs and leaves clouds that make others cough. Everyone hears each puff.
#include "games/gouter/sim/blows.hpp"
#include "games/gouter/sim/kits/kits.hpp"
#include "games/gouter/sim/movement.hpp"
#include "games/gouter/sim/props.hpp"

namespace recre::gouter {
namespace {

constexpr double cloudRiseSpeed = 10;
constexpr double cloudWindSpeed = 110;
constexpr double coughHopSpeed = 170;

void choke(const Arena& arena, Actor& rival, Seat by) {
  const ProutKit& kit = arena.tuning.prout;
  rival.coughLeft = kit.coughSeconds;
  if (rival.nextCoughLeft > 0) return;
  rival.nextCoughLeft = kit.coughEverySeconds;
  rival.attackLeft = std::max(rival.attackLeft, kit.coughDelaySeconds);
  if (rival.isGrounded()) toss(rival, -coughHopSpeed);
  blame(arena, rival, by);
  arena.tell({.kind = EventKind::Cough,
              .place = rival.position,
              .direction = rival.aim,
              .radius = rival.radius,
              .strength = 0.1,
              .seat = rival.seat,
              .other = by});
}

void liveAsCloud(Arena& arena, Prop& cloud) {
  cloud.radius = approach(cloud.radius, arena.tuning.prout.cloudRadius, 3);
  cloud.velocity = {arena.weather.wind * cloudWindSpeed, -cloudRiseSpeed};
  cloud.position += cloud.velocity * stepSeconds;
  for (Actor& rival : arena.actors) {
    const bool breathes = rival.seat != cloud.seat && canBeHit(rival) && !rival.isBurrowed;
    if (breathes && isWithin(rival.position, cloud.position, cloud.radius + rival.radius / 2))
      choke(arena, rival, cloud.seat);
  }
}

class Prout : public Kit {
 public:
  void onAttack(Arena& arena, Actor& self) override { swingAndScratch(arena, self, arena.tuning.prout.cape); }

  void onSpecial(Arena& arena, Actor& self) override {
    const ProutKit& kit = arena.tuning.prout;
    const double cost = 1.0 / kit.puffs;
    if (gas_ < cost - 1e-9) return;
    gas_ = std::max(gas_ - cost, 0.0);
    beginSpecial(arena, self, kit.puffSeconds);
    toss(self, std::min(self.velocity.y, -kit.puffSpeed));
    Prop& cloud = addProp(arena, ThingKind::Cloud, self.position + downward * self.radius / 2.0, self.radius,
                          liveAsCloud);
    cloud.weight = 0;
    cloud.seconds = kit.cloudSeconds;
    cloud.seat = self.seat;
    arena.tell({.kind = EventKind::Fart,
                .place = self.feet(),
                .direction = angleOf(downward),
                .radius = kit.cloudRadius,
                .strength = 0.35,
                .seat = self.seat});
  }

  void onTick(Arena& arena, Actor& self) override {
    if (self.isGrounded()) gas_ = std::min(gas_ + stepSeconds / arena.sheet(self).specialReloadSeconds, 1.0);
    self.specialCharge = gas_;
  }

 private:
  double gas_ = 1;
};

}  // namespace

std::unique_ptr<Kit> proutKit() { return std::make_unique<Prout>(); }

}  // namespace recre::gouter
