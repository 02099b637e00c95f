#include "games/gouter/sim/actors.hpp"

#include "games/gouter/sim/items.hpp"
#include "games/gouter/sim/movement.hpp"
#include "games/gouter/sim/spoon.hpp"
#include "games/gouter/sim/squeeze.hpp"

namespace recre::gouter {
namespace {

constexpr double attackPoseSeconds = 0.25;

void runTimers(Actor& actor) {
  for (double* left :
       {&actor.coyoteLeft, &actor.jumpBufferLeft, &actor.attackBufferLeft, &actor.attackLeft,
        &actor.specialLeft, &actor.stunGuardLeft, &actor.shieldLeft, &actor.sugarLeft, &actor.coughLeft,
        &actor.nextCoughLeft, &actor.wetLeft, &actor.blameLeft, &actor.cherryBanLeft})
    runDown(*left);
  actor.actionSeconds += stepSeconds;
  if (actor.action != Action::None && runDown(actor.actionLeft)) beginAction(actor, Action::None, 0);
}

void useHands(Arena& arena, Actor& actor) {
  // A click that comes a little early is kept, like a jump.
  if (actor.presses(Key::Attack)) actor.attackBufferLeft = arena.tuning.movement.jumpBufferSeconds;
  if (actor.isHelpless() || actor.action == Action::Special) return;
  if (actor.input.holds(Key::Special) && actor.specialLeft == 0) {
    actor.kit->onSpecial(arena, actor);
    if (actor.action == Action::Special) return;
  }
  if (actor.input.holds(Key::Throw) && actor.hasCandle) {
    throwCandle(arena, actor);
  } else if ((actor.input.holds(Key::Attack) || actor.attackBufferLeft > 0) && actor.attackLeft == 0) {
    actor.attackBufferLeft = 0;
    actor.attackLeft = arena.sheet(actor).attackReloadSeconds;
    beginAction(actor, Action::Attack, attackPoseSeconds);
    arena.tell(EventKind::Attack, actor, 0.1);
    actor.kit->onAttack(arena, actor);
  }
}

double chargeOf(double secondsLeft, double reloadSeconds) {
  return std::clamp(1 - secondsLeft / reloadSeconds, 0.0, 1.0);
}

}  // namespace

void stepActor(Arena& arena, Actor& actor, const Input& input) {
  actor.inputBefore = actor.input;
  actor.input = input;
  if (std::isfinite(input.aim)) actor.aim = std::remainder(input.aim, fullTurn);
  if (!actor.isInPlay()) return bringBack(arena, actor);

  runTimers(actor);
  if (!actor.isBurrowed) {
    rideBlock(arena, actor);
    makeRoom(arena, actor);
    if (!actor.isInPlay()) return;
  }
  actor.drive.reset();
  actor.forcedRun.reset();
  useHands(arena, actor);
  if (actor.action != Action::None && !actor.isHelpless()) actor.facesLeft = actor.aimSide() < 0;
  actor.specialCharge = chargeOf(actor.specialLeft, arena.sheet(actor).specialReloadSeconds);
  actor.kit->onTick(arena, actor);
  if (!actor.isBurrowed) moveActor(arena, actor);
  drownIfSunk(arena, actor);
}

Fighter fighterOf(const Arena& arena, const Actor& actor) {
  const Fighter& shared = actor;
  Fighter fighter = shared;
  fighter.velocity.x += actor.drift;
  fighter.attackCharge = chargeOf(actor.attackLeft, arena.sheet(actor).attackReloadSeconds);
  fighter.isSugared = actor.sugarLeft > 0;
  fighter.isCoughing = actor.coughLeft > 0;
  fighter.isShielded = actor.shieldLeft > 0;
  fighter.score = arena.tallies[actor.seat].score();
  return fighter;
}

}  // namespace recre::gouter
