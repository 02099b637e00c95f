#include "games/gouter/bots/situation.hpp"

#include <algorithm>
#include <cmath>

namespace recre::gouter::bots {

void Situation::takeIn() {
  for (const Fighter& fighter : seen.fighters) {
    if (fighter.seat == self.seat || fighter.presence != Presence::Playing) continue;
    rivals.push_back(fighter);
    rivals.back().position = guess(fighter.position, fighter.velocity);
  }
  for (const Thing& thing : scene.things) {
    if (thing.kind != ThingKind::Cherry) continue;
    isWarmUp = false;
    holdsCherry = thing.seat == self.seat;
  }
  for (const Thing& thing : seen.things) {
    if (thing.kind != ThingKind::Cherry || holdsCherry) continue;
    if (thing.seat == nobody && thing.position.y < scene.custardY)
      looseCherry = guess(thing.position, thing.velocity);
    for (const Fighter& rival : rivals) {
      if (rival.seat == thing.seat) holder = rival;
    }
  }
}

const Fighter* Situation::nearestRival() const {
  const auto nearest =
      std::min_element(rivals.begin(), rivals.end(), [this](const Fighter& a, const Fighter& b) {
        return distanceSquared(a.position, self.position) < distanceSquared(b.position, self.position);
      });
  return nearest == rivals.end() ? nullptr : &*nearest;
}

Vec2 Situation::guess(Vec2 position, Vec2 velocity) const {
  // A rise or a fall soon ends, unlike a run.
  const Vec2 onward = position + Vec2{velocity.x, 0.4 * velocity.y} * lagSeconds;
  return materialAt(onward) != material::empty ? position : onward;
}

bool Situation::sees(Vec2 place) const {
  constexpr double stride = 6;
  const auto strides = static_cast<int>(distance(self.position, place) / stride);
  for (int index = 1; index < strides; ++index) {
    const Vec2 point = lerp(self.position, place, static_cast<double>(index) / strides);
    if (materialAt(point) != material::empty) return false;
  }
  return true;
}

bool Situation::touchesCake(Vec2 aim) const {
  // The front of its body, a little further on: smaller, so that it does not graze the floor.
  constexpr int samplesEachSide = 8;
  const double angle = std::atan2(aim.y, aim.x);
  const Vec2 heading{std::cos(angle), std::sin(angle)};
  for (int sample = -samplesEachSide; sample <= samplesEachSide; ++sample) {
    const double turned = angle + 1.4 * sample / samplesEachSide;
    const Vec2 rim = self.position + Vec2{std::cos(turned), std::sin(turned)} * (self.radius - 1.5);
    for (const double ahead : {5.0, 11.0}) {
      const MaterialId found = materialAt(rim + heading * ahead);
      if (found != material::empty && found != material::plate) return true;
    }
  }
  return false;
}

bool Situation::isSafe(Vec2 place) const {
  const std::optional<Cell> rest = grid.restUnder(place);
  return rest && centreOf(*rest).y < scene.custardY - self.radius / 2;
}

bool Situation::isSafeUpTo(double x) const {
  const auto strides = static_cast<int>(std::abs(x - self.position.x) / self.radius) + 1;
  for (int index = 1; index <= strides; ++index) {
    if (!isSafe(lerp(self.position, {x, self.position.y}, static_cast<double>(index) / strides)))
      return false;
  }
  return true;
}

int sideTowards(const Situation& now, double x) {
  constexpr double nearEnough = 6;
  const MovementTuning& movement = now.tuning.movement;
  const double grip = std::clamp(now.content.materials[now.self.ground].friction / movement.fullGripFriction,
                                 movement.leastTraction, 1.0);
  const double braking = now.isGrounded() ? movement.acceleration * grip : movement.airAcceleration;
  const double speed = now.self.velocity.x;
  const double miss = x - now.self.position.x - speed * std::abs(speed) / (2 * braking);
  return std::abs(miss) < nearEnough ? 0 : sideOf(miss);
}

}  // namespace recre::gouter::bots
