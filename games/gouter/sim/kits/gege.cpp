// Gégé le Ver swims through the cake and bursts out underfoot. In the open he is slow, light and easily
// dazed.
#include "games/gouter/sim/blows.hpp"
#include "games/gouter/sim/cake/cake.hpp"
#include "games/gouter/sim/cherry.hpp"
#include "games/gouter/sim/kits/kits.hpp"
#include "games/gouter/sim/movement.hpp"

namespace recre::gouter {
namespace {

constexpr double diveSeconds = 0.14;  // He goes straight in before he can steer.
constexpr double turnPerSecond = 12;
constexpr double lastGaspSeconds = 3;  // If he has not surfaced by then, he makes room where he is.

// A mere crack is not worth coming out for: he would be walled in.
bool isInTheOpen(const Terrain& terrain, const Actor& self) {
  constexpr int looks = 12;
  int open = 0;
  for (int look = 0; look < looks; ++look) {
    if (materialAt(terrain, self.position + headingOf(look * fullTurn / looks) * self.radius) ==
        material::empty)
      ++open;
  }
  return 2 * open >= looks && materialAt(terrain, self.position) == material::empty;
}

class Gege : public Kit {
 public:
  void onAttack(Arena& arena, Actor& self) override {
    const GegeKit& kit = arena.tuning.gege;
    if (!rivalsBefore(arena, self, 2 * kit.headbutt.reach).empty())
      self.drift += self.heading().x * kit.lungeSpeed;
    swingAndScratch(arena, self, kit.headbutt);
  }

  void onSpecial(Arena& arena, Actor& self) override {
    Vec2 way = self.heading();
    auto door = cakeBefore(arena, self, way, arena.tuning.fight.scratch.depth);
    if (!door && self.isGrounded()) {
      way = downward;
      door = cakeBefore(arena, self, way, self.radius);
    }
    if (!door || door->material == material::plate) return;
    course_ = angleOf(door->place - self.position);
    hasEntered_ = false;
    isSurfacing_ = false;
    beginSpecial(arena, self, 1);
    dropCherry(arena, self, -way.x);
    toss(self, 0);
    self.drift = 0;
    self.isBurrowed = true;
    arena.tell({.kind = EventKind::Burrow,
                .place = door->place,
                .direction = course_,
                .radius = self.radius,
                .strength = 0.15,
                .seat = self.seat,
                .material = door->material});
  }

  void onTick(Arena& arena, Actor& self) override {
    if (!self.isBurrowed) return;
    const GegeKit& kit = arena.tuning.gege;
    const MaterialId around = materialAt(arena.terrain, self.position);
    const bool isOut =
        isInTheOpen(arena.terrain, self) && (hasEntered_ || self.actionSeconds > 2 * diveSeconds);
    if (isOut || self.actionSeconds > kit.breathSeconds + lastGaspSeconds) return burstOut(arena, self);
    if (around != material::empty) {
      hasEntered_ = true;
      lastCrossed_ = around;
    }
    self.actionLeft = 1;
    self.specialCharge = std::max(1 - self.actionSeconds / kit.breathSeconds, 0.0);
    steer(kit, self);
    const bool isHard = arena.stuff(around).hardness > arena.tuning.fight.scratch.power;
    swim(arena, self, headingOf(course_) * kit.swimSpeed * (isHard ? kit.hardPace : 1));
  }

  void onHit(Arena& arena, Actor& self) override {
    if (self.isBurrowed) surface(arena, self);
    // A stun that has only just begun.
    if (self.action != Action::Stunned || self.actionSeconds > 0) return;
    const double extra = self.actionLeft * (arena.tuning.gege.stunFactor - 1);
    self.actionLeft += extra;
    self.stunGuardLeft += extra;
  }

 private:
  void steer(const GegeKit& kit, const Actor& self) {
    if (self.actionSeconds < diveSeconds) return;
    isSurfacing_ = isSurfacing_ || !self.input.holds(Key::Special) || self.actionSeconds > kit.breathSeconds;
    const double goal = isSurfacing_ ? angleOf(upward) : self.aim;
    course_ += approach(0, std::remainder(goal - course_, fullTurn), turnPerSecond * stepSeconds);
  }

  // Only the plate and the map's sides stop him.
  static void swim(const Arena& arena, Actor& self, Vec2 velocity) {
    const auto isBarred = [&](Vec2 way) {
      for (int ahead = 1; ahead <= self.radius; ++ahead) {
        const Vec2 place = self.position + way * static_cast<double>(ahead);
        if (place.x < 0 || place.x >= arena.terrain.width() ||
            materialAt(arena.terrain, place) == material::plate)
          return true;
      }
      return false;
    };
    if (isBarred({signOf(velocity.x), 0})) velocity.x = 0;
    if (isBarred({0, signOf(velocity.y)})) velocity.y = 0;
    self.velocity = velocity;
    self.position += velocity * stepSeconds;
    self.summitY = self.position.y;
    self.facesLeft = velocity.x < 0;
  }

  static void surface(Arena& arena, Actor& self) {
    self.isBurrowed = false;
    if (self.action == Action::Special) beginAction(self, Action::None, 0);
    reloadSpecial(arena, self);
    alter(arena, Carve{discOf(self.position, self.radius + 4), arena.tuning.fight.chip.power}, self.seat);
  }

  void burstOut(Arena& arena, Actor& self) const {
    const GegeKit& kit = arena.tuning.gege;
    arena.tell({.kind = EventKind::BurstOut,
                .place = self.position,
                .direction = course_,
                .radius = self.radius + kit.burst.reach,
                .strength = 0.5,
                .seat = self.seat,
                .material = lastCrossed_});
    for (Actor& rival : arena.actors) {
      if (rival.seat == self.seat ||
          !isWithin(rival.position, self.position, self.radius + rival.radius + kit.burst.reach))
        continue;
      strike(arena, rival, self.seat, {signOf(rival.position.x - self.position.x), 0}, kit.burst.blow);
    }
    surface(arena, self);
    const Vec2 leap = unitOf(headingOf(course_) + upward * 0.7) * kit.leapSpeed;
    self.velocity.x = leap.x / 2;
    toss(self, leap.y);
  }

  double course_ = 0;
  bool hasEntered_ = false;
  bool isSurfacing_ = false;
  MaterialId lastCrossed_ = material::sponge;
};

}  // namespace

std::unique_ptr<Kit> gegeKit() { return std::make_unique<Gege>(); }

}  // namespace recre::gouter
