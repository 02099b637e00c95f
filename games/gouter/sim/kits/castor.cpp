// Castor Glouton eats his way through, until the floor can no longer bear him.
#include "games/gouter/sim/blows.hpp"
#include "games/gouter/sim/cake/cake.hpp"
#include "games/gouter/sim/kits/kits.hpp"
#include "games/gouter/sim/movement.hpp"

namespace recre::gouter {
namespace {

class Castor : public Kit {
 public:
  void onAttack(Arena& arena, Actor& self) override {
    const CastorKit& kit = arena.tuning.castor;
    swing(arena, self, kit.teeth);
    swallow(kit, self, dig(arena, self, self.heading(), kit.bite) * kit.biteShare);
  }

  void onSpecial(Arena& arena, Actor& self) override {
    if (self.belly < 1) beginSpecial(arena, self, arena.tuning.castor.mouthfulSeconds);
  }

  void onTick(Arena& arena, Actor& self) override {
    const CastorKit& kit = arena.tuning.castor;
    runDown(chewLeft_);
    runDown(clingLeft_);
    if (fallEndY_) {
      fallThrough(arena, self, *fallEndY_);
    } else if (self.belly >= 1) {
      if (self.isGrounded()) giveWay(arena, self);
    } else if (self.action == Action::Special && self.input.holds(Key::Special)) {
      eat(arena, self);
    } else {
      self.belly = std::max(self.belly - stepSeconds / kit.digestSeconds, 0.0);
    }
    grow(arena, self);
  }

 private:
  static void swallow(const CastorKit& kit, Actor& self, double pixels) {
    self.belly = std::min(self.belly + pixels / kit.bellyPixels, 1.0);
  }

  // From the feet up, and slowly enough for his own tunnel to keep pace.
  static void grow(const Arena& arena, Actor& self) {
    const double goal = arena.sheet(self).radius * (1 + (arena.tuning.castor.growth - 1) * self.belly);
    const double radius = approach(self.radius, goal, 0.4);
    if (self.isGrounded()) self.position.y -= radius - self.radius;
    self.radius = radius;
  }

  void eat(Arena& arena, Actor& self) {
    const CastorKit& kit = arena.tuning.castor;
    self.actionLeft = kit.mouthfulSeconds;
    if (chewLeft_ == 0) {
      const int pixels = dig(arena, self, self.heading(), kit.mouthful);
      swallow(kit, self, pixels);
      chewLeft_ = kit.mouthfulSeconds;
      // His teeth hold him to the cake while there is some to eat.
      if (pixels > self.radius * 4) clingLeft_ = 2 * kit.mouthfulSeconds;
    }
    if (clingLeft_ > 0 && self.heading().y < -0.3) {
      self.drive = self.heading() * kit.eatSpeed;
    } else {
      self.forcedRun = self.heading().x * kit.eatSpeed;
    }
  }

  void giveWay(Arena& arena, Actor& self) {
    fallEndY_ = self.position.y + arena.tuning.castor.fallDepth;
    Event event{.kind = EventKind::FallThrough,
                .place = self.feet(),
                .direction = angleOf(downward),
                .radius = self.radius,
                .strength = 0.7,
                .seat = self.seat,
                .material = self.ground};
    arena.tell(event);
    beginAction(self, Action::Stunned, 0.5);
    reloadSpecial(arena, self);
  }

  void fallThrough(Arena& arena, Actor& self, double endY) {
    const CastorKit& kit = arena.tuning.castor;
    self.belly = std::clamp((endY - self.position.y) / kit.fallDepth, 0.0, self.belly);
    self.actionLeft = std::max(self.actionLeft, 0.2);
    const Stroke below = strokeOf(self.position, self.position + downward * 20.0, self.radius + 3);
    const Change change = alter(arena, Carve{below, arena.tuning.fight.chip.power}, self.seat);
    if (change.pixels > 0 && arena.step % 5 == 0) {
      arena.tell({.kind = EventKind::Dig,
                  .place = self.feet(),
                  .direction = angleOf(downward),
                  .radius = self.radius,
                  .strength = 0.3,
                  .seat = self.seat,
                  .material = mostLost(change)});
    }
    const bool isStopped = self.isGrounded() && change.pixels == 0;
    if (self.position.y < endY && !isStopped) return;
    fallEndY_.reset();
    self.belly = 0;
  }

  double chewLeft_ = 0;
  double clingLeft_ = 0;
  std::optional<double> fallEndY_;
};

}  // namespace

std::unique_ptr<Kit> castorKit() { return std::make_unique<Castor>(); }

}  // namespace recre::gouter
