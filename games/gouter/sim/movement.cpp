#include "games/gouter/sim/movement.hpp"

#include "games/gouter/sim/blows.hpp"
#include "games/gouter/sim/cherry.hpp"
#include "games/gouter/sim/surroundings.hpp"

namespace recre::gouter {
namespace {

constexpr double headSwerve = 1.2;   // A head slips round a corner rather than end the jump.
constexpr double climbEffort = 0.5;  // What a pixel of height costs, in pixels of distance.
constexpr double headroom = 160;     // Above the map.
constexpr double hardestLanding = 1000;
constexpr double slowestDrift = 8;

// The rise for each pixel across. Any steeper is a wall to the legs, and a slide to what falls.
double steepestRise(const Arena& arena) {
  return std::tan(arena.tuning.movement.steepestSlope * fullTurn / 360);
}

double gripOf(const Arena& arena, const Actor& actor) {
  return std::min(arena.stuff(actor.ground).friction / arena.tuning.movement.fullGripFriction, 1.0);
}

double jumpSpeedOf(const Arena& arena, const Actor& actor) {
  return std::sqrt(2 * arena.tuning.movement.gravity * arena.sheet(actor).jump);
}

double topSpeedOf(const Arena& arena, const Actor& actor) {
  double speed = arena.sheet(actor).speed;
  if (actor.isGrounded()) speed *= arena.stuff(actor.ground).pace;
  if (actor.sugarLeft > 0) speed *= arena.tuning.items.sugarPace;
  if (actor.coughLeft > 0) speed *= arena.tuning.prout.coughPace;
  if (cherryHolder(arena) == actor.seat) speed *= arena.tuning.cherry.holderPace;
  return speed;
}

void run(const Arena& arena, Actor& actor) {
  const MovementTuning& tuning = arena.tuning.movement;
  double wish = (actor.input.holds(Key::Right) ? 1 : 0) - (actor.input.holds(Key::Left) ? 1 : 0);
  if (actor.isHelpless()) wish = 0;
  if (wish != 0 && actor.action == Action::None) actor.facesLeft = wish < 0;

  double push = tuning.airAcceleration;
  double brake = tuning.airBraking;
  if (actor.isGrounded()) {
    const double grip = gripOf(arena, actor);
    push = tuning.acceleration * std::max(grip, tuning.leastTraction);
    brake = tuning.braking * grip;
    // Legs can also fight a slide, so that a gentle slippery slope can be climbed.
    if (wish * actor.drift < 0) actor.drift = approach(actor.drift, 0, (1 - grip) * push * stepSeconds);
  }
  const bool isTurning = wish * actor.velocity.x < 0;
  const double rate = wish == 0 ? brake : push + (isTurning ? brake : 0);
  actor.velocity.x = actor.forcedRun.value_or(
      approach(actor.velocity.x, wish * topSpeedOf(arena, actor), rate * stepSeconds));
}

void wearDrift(const Arena& arena, Actor& actor) {
  const MovementTuning& tuning = arena.tuning.movement;
  const double drag = actor.isGrounded() ? tuning.groundDrag * gripOf(arena, actor) : tuning.airDrag;
  actor.drift *= 1 - drag * stepSeconds;
  if (!actor.isGrounded()) {
    actor.drift += arena.weather.wind * arena.tuning.modifiers.windAcceleration * stepSeconds;
  } else if (gripOf(arena, actor) == 1 && std::abs(actor.drift) < slowestDrift) {
    actor.drift = 0;
  }
}

void jump(Arena& arena, Actor& actor) {
  const MovementTuning& tuning = arena.tuning.movement;
  if (actor.isGrounded()) actor.coyoteLeft = tuning.coyoteSeconds + stepSeconds;
  if (actor.presses(Key::Jump)) actor.jumpBufferLeft = tuning.jumpBufferSeconds + stepSeconds;
  if (actor.jumpBufferLeft == 0 || actor.coyoteLeft == 0 || actor.isHelpless()) return;
  arena.tell({.kind = EventKind::Jump,
              .place = actor.feet(),
              .direction = angleOf(upward),
              .radius = actor.radius,
              .strength = 0.1,
              .seat = actor.seat,
              .material = actor.ground});
  toss(actor, -jumpSpeedOf(arena, actor));
  actor.jumpBufferLeft = 0;
  actor.isJumping = true;
}

// Returns how far it falls in this step.
double gainFallSpeed(const Arena& arena, Actor& actor) {
  const MovementTuning& tuning = arena.tuning.movement;
  const double before = actor.velocity.y;
  double gravity = tuning.gravity;
  if (before >= 0) {
    gravity *= tuning.fallFactor;
  } else if (actor.isJumping && !actor.input.holds(Key::Jump)) {
    gravity *= tuning.shortHopFactor;
  }
  actor.velocity.y = std::min(before + gravity * stepSeconds, tuning.fastestFall);
  return (before + actor.velocity.y) / 2 * stepSeconds;
}

void standOn(Actor& actor, const Grain& grain) {
  actor.ground = grain.material;
  actor.groundBlock = grain.block;
  actor.velocity.y = 0;
  actor.isJumping = false;
  actor.summitY = actor.position.y;
}

void land(Arena& arena, Actor& actor, const Grain& grain) {
  const MovementTuning& tuning = arena.tuning.movement;
  const double speed = actor.velocity.y;
  const double fall = actor.position.y - actor.summitY;
  double rebound = speed * arena.stuff(grain.material).restitution;
  const bool isSpringy = rebound >= tuning.slowestBounce;
  const bool bounces = isSpringy && !actor.input.holds(Key::Down);
  standOn(actor, grain);
  if (speed < tuning.slowestBounce / 2) return;
  arena.tell({.kind = bounces ? EventKind::Bounce : EventKind::Land,
              .place = actor.feet(),
              .direction = angleOf(upward),
              .radius = actor.radius,
              .strength = std::min(speed / hardestLanding, 1.0) * 0.6,
              .seat = actor.seat,
              .material = grain.material});
  if (bounces) {
    const bool springs = !actor.isHelpless() && (actor.input.holds(Key::Jump) || actor.jumpBufferLeft > 0);
    if (springs) rebound = std::max(rebound, jumpSpeedOf(arena, actor) * tuning.springFactor);
    toss(actor, -rebound);
    actor.jumpBufferLeft = 0;
  } else if (!isSpringy && fall > tuning.dazingFall) {
    stun(arena, actor, tuning.dazeSeconds);
  }
}

void moveAcross(const Arena& arena, Actor& actor, const Surroundings& around, double across) {
  const Vec2 heading{signOf(across), 0};
  for (double left = std::abs(across); left > 0;) {
    const double stride = std::min(left, 2.0);
    const Travel travel = around.glide(actor.position, heading, stride, steepestRise(arena));
    left -= std::hypot(stride, climbEffort * std::max(actor.position.y - travel.end.y, 0.0));
    actor.position = travel.end;
    if (!travel.obstacle) continue;
    actor.velocity.x = 0;
    actor.drift *= actor.action == Action::Stunned ? -0.4 : 0;
    return;
  }
}

// Follows the ground downhill, and lets go of it at a ledge.
void keepFooting(const Arena& arena, Actor& actor, const Surroundings& around, double across) {
  const double rise = steepestRise(arena);
  const Travel down = around.glide(actor.position, downward, std::abs(across) * rise + 3, 1 / rise);
  if (!down.obstacle) {
    actor.ground = material::empty;
    actor.groundBlock = noBlock;
    return;
  }
  actor.position = down.end;
  standOn(actor, *down.obstacle);
  const double slip = 1 - gripOf(arena, actor);
  const double slope = around.normalAt(actor.position).x;
  if (std::abs(slope) > 0.1) actor.drift += slip * slope * arena.tuning.movement.gravity / 2 * stepSeconds;
}

void moveDown(Arena& arena, Actor& actor, const Surroundings& around, double down) {
  const bool isRising = down < 0;
  const Travel travel = around.glide(actor.position, isRising ? upward : downward, std::abs(down),
                                     isRising ? headSwerve : 1 / steepestRise(arena));
  actor.position = travel.end;
  if (isRising || actor.drive) actor.summitY = actor.position.y;
  if (!travel.obstacle) return;
  if (isRising) {
    actor.velocity.y = 0;
  } else if (actor.drive) {
    standOn(actor, *travel.obstacle);
  } else {
    land(arena, actor, *travel.obstacle);
  }
}

void keepInMap(const Arena& arena, Actor& actor) {
  if (actor.position.y < -headroom) actor.velocity.y = std::max(actor.velocity.y, 0.0);
  const double speed = actor.velocity.x + actor.drift;
  const double room = speed < 0 ? actor.position.x : arena.terrain.width() - actor.position.x;
  if (std::abs(speed) * stepSeconds <= room - actor.radius) return;
  actor.velocity.x = 0;
  actor.drift = 0;
}

}  // namespace

void toss(Actor& actor, double speedY) {
  actor.velocity.y = speedY;
  actor.ground = material::empty;
  actor.groundBlock = noBlock;
  actor.coyoteLeft = 0;
  actor.isJumping = false;
}

void moveActor(Arena& arena, Actor& actor) {
  double down = 0;
  if (actor.drive) {
    actor.velocity.x = actor.drive->x;
    toss(actor, actor.drive->y);
    down = actor.velocity.y * stepSeconds;
  } else {
    run(arena, actor);
    jump(arena, actor);
    if (!actor.isGrounded()) down = gainFallSpeed(arena, actor);
  }
  wearDrift(arena, actor);
  keepInMap(arena, actor);

  const double across = (actor.velocity.x + actor.drift) * stepSeconds;
  const double range = (std::abs(across) + 2) * (1 + steepestRise(arena)) + std::abs(down) * 2 + 4;
  const Surroundings around(arena, actor.position, actor.radius, range);
  moveAcross(arena, actor, around, across);
  if (actor.isGrounded()) {
    keepFooting(arena, actor, around, across);
  } else {
    moveDown(arena, actor, around, down);
  }
}

void partActors(Arena& arena) {
  const double push = arena.tuning.movement.elbowing * stepSeconds;
  for (Actor& one : arena.actors) {
    if (!one.isInPlay() || one.isBurrowed) continue;
    for (const Actor& other : arena.actors) {
      if (other.seat == one.seat || !other.isInPlay() || other.isBurrowed) continue;
      if (!isWithin(one.position, other.position, 0.7 * (one.radius + other.radius))) continue;
      const double gap = one.position.x - other.position.x;
      one.drift += push * signOf(gap == 0 ? one.seat - other.seat : gap);
    }
  }
}

}  // namespace recre::gouter
