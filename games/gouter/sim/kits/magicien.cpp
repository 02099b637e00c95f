// Le Magicien Raté casts one of four spells, and never the one he wanted. The further ahead, the more he
// fails.
#include "games/gouter/sim/blows.hpp"
#include "games/gouter/sim/cake/cake.hpp"
#include "games/gouter/sim/cake/reactions.hpp"
#include "games/gouter/sim/cherry.hpp"
#include "games/gouter/sim/kits/kits.hpp"
#include "games/gouter/sim/movement.hpp"
#include "games/gouter/sim/props.hpp"
#include "games/gouter/sim/surroundings.hpp"

namespace recre::gouter {
namespace {

constexpr double rabbitBodyShare =
    0.4;  // Of its radius meets the cake. The rest sinks in, and makes the crater.

// From 0 for whoever is last to 1 for the leader.
double leadOf(const Arena& arena, const Actor& self) {
  const int own = arena.tallies[self.seat].score();
  int least = own;
  int most = own;
  for (const Actor& actor : arena.actors) {
    least = std::min(least, arena.tallies[actor.seat].score());
    most = std::max(most, arena.tallies[actor.seat].score());
  }
  return most > least ? static_cast<double>(own - least) / (most - least) : 0;
}

void tellOfSpell(const Arena& arena, EventKind kind, const Actor& self, Vec2 place, double radius,
                 Seat other = nobody) {
  arena.tell({.kind = kind,
              .place = place,
              .direction = self.aim,
              .radius = radius,
              .strength = kind == EventKind::Fizzle ? 0.05 : 0.35,
              .seat = self.seat,
              .other = other,
              .material = kind == EventKind::JellySpell ? material::jelly : material::empty});
}

// Where his aim meets the cake, or else the ground below the end of his reach.
bool castJelly(Arena& arena, const Actor& self) {
  const MagicienKit& kit = arena.tuning.magicien;
  Vec2 place = self.position;
  for (int gone = 0; gone < 2 * kit.spellReach && materialAt(arena.terrain, place) == material::empty;
       gone += 4)
    place += (gone < kit.spellReach ? self.heading() : downward) * 4.0;
  if (materialAt(arena.terrain, place) == material::empty) place = self.feet();
  int pixels = 0;
  for (MaterialId id = 1; id < material::plate; ++id) {
    if (arena.stuff(id).exists && id != material::jelly)
      pixels += alter(arena, Convert{discOf(place, kit.jellyRadius), id, material::jelly}, self.seat).pixels;
  }
  if (pixels == 0) return false;
  tellOfSpell(arena, EventKind::JellySpell, self, place, kit.jellyRadius);
  for (Actor& rival : arena.actors) {
    if (rival.seat != self.seat && rival.isGrounded() && isWithin(rival.feet(), place, kit.jellyRadius))
      strike(arena, rival, self.seat, {signOf(rival.position.x - place.x), 0}, arena.tuning.reactions.shock);
  }
  return true;
}

// With the rival who is nearest to his aim.
bool castSwap(Arena& arena, Actor& self) {
  Actor* chosen = nullptr;
  const auto alignment = [&](const Actor& rival) {
    return dot(unitOf(rival.position - self.position), self.heading());
  };
  for (Actor& rival : arena.actors) {
    if (rival.seat == self.seat || !canBeHit(rival) || rival.isBurrowed) continue;
    if (chosen == nullptr || alignment(rival) > alignment(*chosen)) chosen = &rival;
  }
  if (chosen == nullptr) return false;
  // The cherry does not make the trip.
  dropCherry(arena, *chosen, 0);
  blame(arena, *chosen, self.seat);
  std::swap(self.position, chosen->position);
  for (Actor* actor : {&self, chosen}) {
    toss(*actor, 0);
    actor->summitY = actor->position.y;
    tellOfSpell(arena, EventKind::SwapSpell, self, actor->position, actor->radius * 2, chosen->seat);
  }
  return true;
}

void stomp(Arena& arena, Prop& rabbit, const Grain& grain) {
  const MagicienKit& kit = arena.tuning.magicien;
  const Vec2 away = unitOf(rabbit.position - grain.place);
  const Change change =
      alter(arena, Carve{discOf(rabbit.position, kit.stomp.radius), kit.stomp.power}, rabbit.seat);
  if (change.pixels > 0 || away.y < -0.5) {
    arena.tell({.kind = EventKind::Thud,
                .place = grain.place,
                .direction = angleOf(-away),
                .radius = rabbit.radius,
                .strength = 0.55,
                .other = rabbit.seat,
                .material = grain.material});
  }
  crackRound(arena, rabbit.position, kit.stomp.radius, change, rabbit.seat);
  if (away.y < -0.5) {
    sendShock(arena, grain.place, rabbit.radius, rabbit.seat);
    rabbit.velocity.y = -kit.rabbitHopSpeed;
  } else if (change.pixels == 0) {
    rabbit.velocity = away.y > 0.5 ? Vec2{rabbit.velocity.x, 0}
                                   : Vec2{signOf(away.x) * kit.rabbit.speed, rabbit.velocity.y};
  }
}

void liveAsRabbit(Arena& arena, Prop& rabbit) {
  const MagicienKit& kit = arena.tuning.magicien;
  rabbit.radius = kit.rabbit.radius * rabbitBodyShare;
  const auto grain = flyOn(arena, rabbit);
  rabbit.radius = kit.rabbit.radius;
  rabbit.angle = 0;
  if (grain && (rabbit.velocity.y >= 0 || grain->place.y < rabbit.position.y + rabbit.radius / 5))
    stomp(arena, rabbit, *grain);
  for (Actor& rival : arena.actors) {
    if (rival.seat == rabbit.seat || rival.stunGuardLeft > 0) continue;
    if (isWithin(rival.position, rabbit.position, rabbit.radius + rival.radius))
      strike(arena, rival, rabbit.seat, {signOf(rabbit.velocity.x), 0}, kit.stomp.blow);
  }
  if (!rabbit.isSpent()) return;
  arena.tell({.kind = EventKind::Fizzle,
              .place = rabbit.position,
              .direction = angleOf(upward),
              .radius = rabbit.radius,
              .strength = 0.1,
              .other = rabbit.seat});
}

bool castRabbit(Arena& arena, const Actor& self) {
  const MagicienKit& kit = arena.tuning.magicien;
  Prop& rabbit = shoot(arena, self, ThingKind::Rabbit, kit.rabbit, liveAsRabbit);
  rabbit.velocity = {self.aimSide() * kit.rabbit.speed, -kit.rabbitHopSpeed};
  rabbit.angle = 0;
  tellOfSpell(arena, EventKind::RabbitSpell, self, rabbit.position, rabbit.radius);
  return true;
}

// False when it fizzles, by bad luck or for want of a target.
bool cast(Arena& arena, Actor& self) {
  const MagicienKit& kit = arena.tuning.magicien;
  if (arena.random.chance(std::lerp(kit.fizzleWhenLast, kit.fizzleWhenFirst, leadOf(arena, self))))
    return false;
  const double drawn = arena.random.between(0, kit.jellyWeight + kit.swapWeight + kit.rabbitWeight);
  if (drawn < kit.jellyWeight) return castJelly(arena, self);
  return drawn < kit.jellyWeight + kit.swapWeight ? castSwap(arena, self) : castRabbit(arena, self);
}

void liveAsSpark(Arena& arena, Prop& spark) { flyAsDart(arena, spark, arena.tuning.magicien.zap); }

class Magicien : public Kit {
 public:
  void onAttack(Arena& arena, Actor& self) override {
    if (!scratchInstead(arena, self))
      shoot(arena, self, ThingKind::Spark, arena.tuning.magicien.spark, liveAsSpark);
  }

  void onSpecial(Arena& arena, Actor& self) override {
    beginSpecial(arena, self, arena.tuning.magicien.castSeconds * 1.5);
    reloadSpecial(arena, self);
    isCasting_ = true;
  }

  void onTick(Arena& arena, Actor& self) override {
    if (!isCasting_ || self.action != Action::Special ||
        self.actionSeconds < arena.tuning.magicien.castSeconds)
      return;
    isCasting_ = false;
    if (!cast(arena, self))
      tellOfSpell(arena, EventKind::Fizzle, self, self.position + self.heading() * self.radius * 1.6,
                  self.radius);
  }

 private:
  bool isCasting_ = false;
};

}  // namespace

std::unique_ptr<Kit> magicienKit() { return std::make_unique<Magicien>(); }

}  // namespace recre::gouter
