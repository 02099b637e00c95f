#include "games/gouter/view/show/troupe.hpp"

#include <algorithm>
#include <cmath>

#include "engine/core/lists.hpp"
#include "games/gouter/view/cast/cast.hpp"
#include "games/gouter/view/show/motion.hpp"

namespace recre::gouter {
namespace {

constexpr double springPitch = 24;  // Radians a second.
constexpr double springDamping = 7;
constexpr double pressedJumpStretch = 0.3;
constexpr double pressedKeySquash = -0.14;
constexpr double hostAnswerSeconds = 0.15;  // After which a gesture that the host has not made is given up.
constexpr double badgeRoom = 14;
constexpr double runningLean = 0.1;

bool isSeat(Seat seat) { return seat >= 0 && seat < seatCount; }

}  // namespace

void Troupe::press(Seat seat, Input input) {
  if (!isSeat(seat)) return;
  Actor& actor = actors_[seat];
  const Input before = actor.input.value_or(Input{});
  actor.input = input;
  const Fighter& fighter = actor.fighter;
  if (!actor.isThere || fighter.presence != Presence::Playing || fighter.action != Action::None) return;

  const auto isPressed = [&](Key key) { return input.holds(key) && !before.holds(key); };
  const auto foresee = [&actor](Action action) {
    actor.foreseen = action;
    actor.foreseenSeconds = 0;
    actor.stretch = pressedKeySquash;
  };
  if (isPressed(Key::Attack) && fighter.attackCharge >= 1) foresee(Action::Attack);
  if (isPressed(Key::Throw) && fighter.hasCandle) foresee(Action::Throw);
  // Only the host knows whether a special can start here.
  if (isPressed(Key::Special) && fighter.specialCharge >= 1) actor.stretch = pressedKeySquash;
  if (isPressed(Key::Jump) && fighter.ground != material::empty) actor.stretch = pressedJumpStretch;
}

void Troupe::react(const Event& event, double stretch) {
  if (!isSeat(event.seat)) return;
  Actor& actor = actors_[event.seat];
  if (stretch != 0) {
    actor.stretch = stretch * (0.7 + 0.6 * event.strength);
    actor.stretchSpeed = 0;
  }
  if (event.kind == EventKind::Hit || event.kind == EventKind::Backfire) actor.flash = 1;
  if (event.kind == EventKind::Crush) actor.isCrushed = true;
  if (event.kind == EventKind::SwapSpell) actor.entrance = 0.2;
}

void Troupe::follow(Actor& actor, const Fighter& fighter, double seconds) {
  if (actor.entrance == 0) actor.isCrushed = false;
  const bool isSomeoneElse = actor.fighter.character != fighter.character;
  if (isSomeoneElse || !isWithin(actor.fighter.position, fighter.position, 300)) actor.entrance = 0;
  actor.fighter = fighter;
  actor.isThere = true;
  if (fighter.ground != material::empty) actor.stride += std::abs(fighter.velocity.x) * seconds;
  if (actor.input) actor.fighter.aim = actor.input->aim;

  if (actor.foreseen == Action::None) return;
  actor.foreseenSeconds += seconds;
  const bool isAwaited = fighter.action == Action::None && actor.foreseenSeconds < hostAnswerSeconds;
  if (isAwaited || (fighter.action == actor.foreseen &&
                    fighter.actionSeconds + hostAnswerSeconds > actor.foreseenSeconds)) {
    actor.fighter.action = actor.foreseen;
    actor.fighter.actionSeconds = actor.foreseenSeconds;
  } else {
    actor.foreseen = Action::None;
  }
}

void Troupe::settle(Actor& actor, double seconds) {
  actor.entrance = ramped(actor.entrance, actor.isThere, seconds, actor.isThere ? 0.22 : 0.6);
  actor.flash = ramped(actor.flash, false, seconds, 0.15);

  // The exact swing of a damped spring, which no long frame can upset.
  const double kept = std::exp(-springDamping * seconds);
  const double cosine = std::cos(springPitch * seconds);
  const double sine = std::sin(springPitch * seconds);
  const double stretch = actor.stretch;
  actor.stretch = kept * (stretch * cosine + actor.stretchSpeed / springPitch * sine);
  actor.stretchSpeed = kept * (actor.stretchSpeed * cosine - stretch * springPitch * sine);

  actor.headroom += (headroomOf(actor.fighter, actor.holdsCherry) - actor.headroom) * closing(25, seconds);

  double way = std::clamp(actor.fighter.velocity.x / 260, -1.0, 1.0);
  if (actor.input) way = (actor.input->holds(Key::Right) ? 1 : 0) - (actor.input->holds(Key::Left) ? 1 : 0);
  if (actor.fighter.action != Action::None || actor.fighter.presence != Presence::Playing) way = 0;
  actor.lean += (way * runningLean - actor.lean) * closing(22, seconds);
}

void Troupe::advance(const Snapshot& scene, const std::vector<Seat>& own, double seconds) {
  for (Seat seat = 0; seat < seatCount; ++seat) {
    Actor& actor = actors_[seat];
    actor.isThere = actor.holdsCherry = false;
    actor.isOwn = isAmong(seat, own);
    if (!actor.isOwn) actor.input.reset();
  }
  for (const Fighter& fighter : scene.fighters) {
    if (isSeat(fighter.seat) && fighter.presence != Presence::Out)
      follow(actors_[fighter.seat], fighter, seconds);
  }
  for (const Thing& thing : scene.things) {
    if (thing.kind == ThingKind::Cherry && isSeat(thing.seat)) actors_[thing.seat].holdsCherry = true;
  }
  for (Actor& actor : actors_) settle(actor, seconds);
}

void Troupe::stampActor(const Actor& actor, double clock, StickerBook& book, Stamps& stamps) {
  if (actor.entrance <= 0) return;
  const Fighter& fighter = actor.fighter;
  const bool isFalling = fighter.ground == material::empty && fighter.action == Action::None;
  const double rush = isFalling ? std::min(0.16, std::abs(fighter.velocity.y) / 5000) : 0;
  const size_t first = stamps.size();
  stampFighter(fighter,
               {.seconds = clock,
                .stride = actor.stride,
                .stretch = std::clamp(1 + actor.stretch + rush, 0.62, 1.33),
                .flash = actor.flash,
                .holdsCherry = actor.holdsCherry},
               book, stamps);

  const Vec2 feet = fighter.position + Vec2{0, fighter.radius};
  const Placement standing = Placement{feet}.turned(actor.lean);
  const double gone = 1 - actor.entrance;
  if (actor.isThere) {
    restamp(stamps, first, feet, standing.scaled(overshoot(actor.entrance)));
  } else if (actor.isCrushed) {
    const double flat = overshoot(gone * 6);
    restamp(stamps, first, feet, standing.scaled(1 + 0.7 * flat, 1 - 0.72 * flat), 3 * actor.entrance);
  } else {
    restamp(stamps, first, feet, standing.at({0, 90 * gone}).turned(0.5 * gone), 2 * actor.entrance);
  }
}

void Troupe::stamp(double clock, StickerBook& book, Stamps& stamps) const {
  for (const bool isOwn : {false, true}) {
    for (const bool holdsCherry : {false, true}) {
      for (const Actor& actor : actors_) {
        if (actor.isOwn == isOwn && actor.holdsCherry == holdsCherry) stampActor(actor, clock, book, stamps);
      }
    }
  }
}

std::optional<Vec2> Troupe::overHead(Seat seat) const {
  if (!find(seat)) return std::nullopt;
  return actors_[seat].fighter.position - Vec2{0, actors_[seat].headroom + badgeRoom};
}

const Fighter* Troupe::find(Seat seat) const {
  return isSeat(seat) && actors_[seat].isThere ? &actors_[seat].fighter : nullptr;
}

}  // namespace recre::gouter
