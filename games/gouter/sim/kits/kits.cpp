#include "games/gouter/sim/kits/kits.hpp"

#include "games/gouter/sim/blows.hpp"
#include "games/gouter/sim/cake/cake.hpp"
#include "games/gouter/sim/props.hpp"

namespace recre::gouter {

std::unique_ptr<Kit> kitOf(Character character) {
  constexpr std::array<std::unique_ptr<Kit> (*)(), characterIds.size()> makers = {
      castorKit, mamieKit, pyromanchotKit, gegeKit, bebeKit, proutKit, chatKit, magicienKit};
  return makers[static_cast<size_t>(character)]();
}

void beginSpecial(const Arena& arena, Actor& self, double seconds) {
  beginAction(self, Action::Special, seconds);
  arena.tell(EventKind::Special, self, 0.15);
}

void reloadSpecial(const Arena& arena, Actor& self) {
  self.specialLeft = arena.sheet(self).specialReloadSeconds;
}

void swingAndScratch(Arena& arena, const Actor& self, const Melee& melee) {
  const Bite& scratch = arena.tuning.fight.scratch;
  swing(arena, self, melee);
  dig(arena, self, self.heading(), scratch);
}

bool scratchInstead(Arena& arena, Actor& self) {
  const FightTuning& tuning = arena.tuning.fight;
  // Walking into a wall counts, however high the aim, and so does being wedged over a hole.
  const bool isPushing = self.input.holds(self.aimSide() < 0 ? Key::Left : Key::Right);
  const bool isBlocked = isPushing && isAgainstCake(arena, self, {self.aimSide(), 0});
  const bool aimsAtFeet = self.isGrounded() && self.groundBlock == noBlock && self.heading().y > 0.7;
  if (!isBlocked && !aimsAtFeet && !cakeBefore(arena, self, self.heading(), tuning.scratch.depth))
    return false;
  const bool hasTarget = !rivalsBefore(arena, self, self.radius * 2).empty();
  if (hasTarget && !isBlocked) return false;
  self.attackLeft = hasTarget ? std::max(self.attackLeft, tuning.scratchSeconds) : tuning.scratchSeconds;
  dig(arena, self, self.heading(), tuning.scratch);
  return !hasTarget;
}

void flyAsDart(Arena& arena, Prop& dart, const Blow& blow) {
  const auto grain = flyOn(arena, dart);
  if (Actor* rival = rivalTouching(arena, dart)) {
    dart.isGone = true;
    return strike(arena, *rival, dart.seat, unitOf(dart.velocity), blow);
  }
  if (!grain) return;
  dart.isGone = true;
  const double radius = 2 * dart.radius;
  const Change change =
      alter(arena, Carve{discOf(grain->place, radius), arena.tuning.fight.scratch.power}, dart.seat);
  arena.tell({.kind = change.pixels > 0 ? EventKind::Dig : EventKind::Clink,
              .place = grain->place,
              .direction = dart.angle,
              .radius = radius,
              .strength = 0.05,
              .seat = dart.seat,
              .material = grain->material});
}

}  // namespace recre::gouter
