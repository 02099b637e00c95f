// Pyromanchot throws firecrackers and slides into an explosion. One cracker in three goes off in his face.
#include "games/gouter/sim/blows.hpp"
#include "games/gouter/sim/kits/kits.hpp"
#include "games/gouter/sim/movement.hpp"
#include "games/gouter/sim/props.hpp"

namespace recre::gouter {
namespace {

void liveAsCracker(Arena& arena, Prop& cracker) {
  const bool isBuried = !rollOn(arena, cracker, 0.3);
  if (!isBuried && !cracker.isSpent() && rivalTouching(arena, cracker) == nullptr) return;
  cracker.isGone = true;
  explode(arena, cracker.position, arena.tuning.pyromanchot.bang, cracker.seat, cracker.seat);
}

class Pyromanchot : public Kit {
 public:
  void onAttack(Arena& arena, Actor& self) override {
    const PyromanchotKit& kit = arena.tuning.pyromanchot;
    if (scratchInstead(arena, self)) return;
    if (!drawsDud(arena)) {
      shoot(arena, self, ThingKind::Firecracker, kit.cracker, liveAsCracker);
      return;
    }
    arena.tell(EventKind::Backfire, self, 0.4);
    explode(arena, self.position + self.heading() * self.radius * 0.8, kit.backfire, self.seat);
  }

  void onSpecial(Arena& arena, Actor& self) override {
    const PyromanchotKit& kit = arena.tuning.pyromanchot;
    beginSpecial(arena, self, kit.slideSeconds + 2 * stepSeconds);
    reloadSpecial(arena, self);
    side_ = self.aimSide();
  }

  void onTick(Arena& arena, Actor& self) override {
    const PyromanchotKit& kit = arena.tuning.pyromanchot;
    if (self.action != Action::Special) return;
    self.facesLeft = side_ < 0;
    self.aim = angleOf({side_, 0});
    const bool isStopped = self.actionSeconds > 0 && self.velocity.x == 0;
    if (!isStopped && self.actionSeconds < kit.slideSeconds && rivalsBefore(arena, self, 4).empty()) {
      self.forcedRun = side_ * kit.slideSpeed;
      return;
    }
    beginAction(self, Action::None, 0);
    explode(arena, self.position + Vec2{side_ * self.radius, 0}, kit.arrival, self.seat, self.seat);
    self.velocity.x = -side_ * kit.slideSpeed / 3;
    toss(self, -kit.hopSpeed);
  }

 private:
  // Each handful holds exactly one, so luck never runs long either way.
  bool drawsDud(Arena& arena) {
    if (inHand_ == 0) {
      inHand_ = arena.tuning.pyromanchot.oneIn;
      dud_ = arena.random.below(inHand_);
    }
    return --inHand_ == dud_;
  }

  int inHand_ = 0;
  int dud_ = 0;
  double side_ = 1;
};

}  // namespace

std::unique_ptr<Kit> pyromanchotKit() { return std::make_unique<Pyromanchot>(); }

}  // namespace recre::gouter
