#include "games/gouter/bots/walker.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "engine/core/step_clock.hpp"

namespace recre::gouter::bots {
namespace {

constexpr double lostReach = 85;
constexpr double landingReach = 50;
constexpr int longestLeapSteps = 110;
constexpr int snagSteps = 6 * stepsPerSecond;
constexpr size_t mostSnags = 6;

bool isLeap(Move move) { return move >= Move::Drop; }

}  // namespace

void Walker::follow(Route route) {
  if (isLeaping()) return;
  route_ = std::move(route);
  next_ = 1;
  isFresh_ = true;
}

void Walker::forget() {
  next_ = route_.waypoints.size();
  leapSteps_ = 0;
}

void Walker::giveUp(const Situation& now) {
  if (snags_.size() == mostSnags) snags_.erase(snags_.begin());
  snags_.push_back(
      {hasWayLeft() ? route_.waypoints[next_].place : now.self.position, now.scene.step + snagSteps});
  route_ = {};
  forget();
}

bool Walker::isAtDeadEnd(const Situation& now) const {
  if (hasWayLeft() || route_.arrives || route_.waypoints.empty()) return false;
  return std::abs(route_.waypoints.back().place.x - now.self.position.x) < 2 * cellSide;
}

int Walker::cellsToDig() const {
  size_t end = next_;
  while (end < route_.waypoints.size() && route_.waypoints[end].move == Move::Dig) ++end;
  return static_cast<int>(end - next_);
}

Vec2 Walker::digAim(const Situation& now) const {
  return route_.waypoints[next_ + std::min(cellsToDig() - 1, 2)].place - now.self.position;
}

std::vector<Vec2> Walker::snags(uint32_t step) const {
  std::vector<Vec2> places;
  for (const Snag& snag : snags_) {
    if (step < snag.untilStep) places.push_back(snag.place);
  }
  return places;
}

void Walker::steer(const Situation& now, Intent& intent) {
  intent.crouches = hasWayLeft();
  if (isLeaping()) land(now);
  if (isLeaping()) return leap(now, intent);
  passWaypoints(now);
  if (!hasWayLeft()) return;
  const Vec2 astray = now.self.position - route_.waypoints[next_ - 1].place;
  // A bounce takes it far above its route, and back.
  if (std::abs(astray.x) > lostReach || astray.y > lostReach / 2 ||
      (now.isGrounded() && astray.y < -lostReach / 2))
    return forget();

  const Move move = route_.waypoints[next_].move;
  if (move == Move::Walk) return walk(now, intent);
  if (move == Move::Dig) return dig(now, intent);
  takeOff(now, intent);
}

void Walker::passWaypoints(const Situation& now) {
  // It has moved on while its route was being searched.
  const size_t lookAhead = std::exchange(isFresh_, false) ? 10 : 5;
  const size_t end = std::min(next_ + lookAhead, route_.waypoints.size());
  for (size_t index = next_; index < end; ++index) {
    const Waypoint& waypoint = route_.waypoints[index];
    const Vec2 gap = waypoint.place - now.self.position;
    const double slack = waypoint.move == Move::Walk ? 28 : 14;
    const bool isOver = waypoint.move == Move::Walk && !now.isGrounded() && gap.y > 0 && gap.y < lostReach;
    if (std::abs(gap.x) < 10 && (std::abs(gap.y) < slack || isOver)) next_ = index + 1;
    if (isLeap(waypoint.move) && next_ <= index && !now.isGrounded()) break;
  }
}

void Walker::walk(const Situation& now, Intent& intent) {
  // It looks as far as the path goes one way, so as to brake in time and no sooner.
  constexpr size_t lookAhead = 10;
  const std::vector<Waypoint>& points = route_.waypoints;
  const int side = sideOf(points[next_].place.x - now.self.position.x);
  size_t last = next_;
  while (last + 1 < points.size() && last < next_ + lookAhead && points[last + 1].move == Move::Walk &&
         sideOf(points[last + 1].place.x - points[last].place.x) == side)
    ++last;
  const bool runsOn = last + 1 < points.size() && points[last + 1].waitSeconds == 0 &&
                      (points[last + 1].place.x - points[last].place.x) * side > 3 * cellSide;
  intent.side = runsOn ? side : sideTowards(now, points[last].place.x);

  const bool isSlippery = now.isGrounded() && now.content.materials[now.self.ground].friction <
                                                  now.tuning.movement.fullGripFriction;
  const bool isUphill = points[std::min(next_ + 1, last)].place.y < now.self.position.y - cellSide / 2.0;
  if (isSlippery && isUphill && now.self.velocity.x * side < 80) hopSteps_ = 14;
  intent.jumps = hopSteps_ > 0 && --hopSteps_ > 0 && now.hops();

  // The grid takes a tight passage for an open one, and misses low steps.
  blockedSteps_ = std::abs(now.self.velocity.x) < 30 ? blockedSteps_ + 1 : 0;
  if (blockedSteps_ < 8) return;
  intent.aim = points[std::min(next_ + 1, last)].place - now.self.position - Vec2{0, 6};
  intent.attacks = blockedSteps_ > 30 || now.touchesCake(*intent.aim);
  if (blockedSteps_ % 40 == 28) hopSteps_ = 14;
}

void Walker::dig(const Situation& now, Intent& intent) const {
  const Vec2 place = route_.waypoints[next_].place;
  const Vec2 way = digAim(now);
  intent.aim = way;
  intent.side = std::abs(way.x) > std::abs(way.y) / 2 ? sideOf(way.x) : sideTowards(now, place.x);
  intent.attacks = now.touchesCake(way) || (now.isGrounded() && now.self.velocity.x == 0 && intent.side != 0);
  // A ramp that came out too low leaves its next step out of reach.
  intent.jumps = place.y < now.self.position.y - 30 && now.hops();
}

void Walker::takeOff(const Situation& now, Intent& intent) {
  const Waypoint& landing = route_.waypoints[next_];
  const Vec2 start = route_.waypoints[next_ - 1].place;
  const bool isPlaced = std::abs(start.x - now.self.position.x) < cellSide;
  const bool isSteady = landing.waitSeconds == 0 || std::abs(now.self.velocity.x) < 130;
  const bool isFuelled =
      landing.move != Move::Fly || now.self.specialCharge >= 1 - 1.0 / now.tuning.prout.puffs;
  if (landing.move != Move::Drop && !(isPlaced && isSteady && isFuelled && now.isGrounded())) {
    intent.side = sideTowards(now, start.x);
    return;
  }
  hasLeftGround_ = false;
  leap(now, intent);
}

void Walker::leap(const Situation& now, Intent& intent) {
  ++leapSteps_;
  const Fighter& self = now.self;
  const Waypoint& landing = route_.waypoints[next_];
  const Vec2 start = route_.waypoints[next_ - 1].place;
  const bool isAbove = self.position.y < landing.place.y;
  const bool isWaiting = leapSteps_ < landing.waitSeconds * stepsPerSecond && !isAbove;
  intent.side = sideTowards(now, isWaiting ? start.x : landing.place.x);

  if (landing.move == Move::Drop) {
    if (hasLeftGround_) return;
    // A round body still stands well past an edge, or sits in a hole that is too narrow.
    if (landing.place.x != start.x)
      intent.side = sideTowards(now, landing.place.x + sideOf(landing.place.x - start.x) * cellSide);
    if (leapSteps_ < 20) return;
    intent.aim = landing.place - self.position;
    intent.attacks = now.touchesCake(*intent.aim);
    return;
  }
  if (landing.move == Move::Notch) {
    intent.jumps = leapSteps_ < 4 || self.velocity.y < 0;
    intent.aim = Vec2{sideOf(landing.place.x - start.x), 0};
    intent.attacks = self.position.y < landing.place.y + cellSide / 2.0 && now.touchesCake(*intent.aim);
    return;
  }
  const bool isNear = std::abs(landing.place.x - self.position.x) < 3 * cellSide;
  const bool isHighEnough = isNear && self.position.y < landing.place.y - cellSide &&
                            start.y > landing.place.y && now.sees(landing.place + Vec2{0, self.radius / 2});
  intent.jumps = leapSteps_ < 4 || (self.velocity.y < 0 && !isHighEnough);
  intent.keepsSpecial = landing.move == Move::Fly && leapSteps_ > 4 && self.velocity.y > -120 &&
                        self.position.y > landing.place.y - (isNear ? 0 : 4 * cellSide);
}

void Walker::land(const Situation& now) {
  const Waypoint& landing = route_.waypoints[next_];
  const bool isOffEdge = now.self.position.y > route_.waypoints[next_ - 1].place.y + cellSide;
  if (!now.isGrounded() && (landing.move != Move::Drop || isOffEdge)) hasLeftGround_ = true;
  const bool isDown = hasLeftGround_ && now.isGrounded();
  const int patience = landing.move == Move::Drop || hasLeftGround_ ? longestLeapSteps : 10;
  if (!isDown && leapSteps_ <= patience) return;
  // A notch takes a few jumps to cut.
  if (landing.move == Move::Notch) return forget();
  const Vec2 miss = landing.place - now.self.position;
  if (std::abs(miss.x) > landingReach || std::abs(miss.y) > 2 * cellSide) return giveUp(now);
  leapSteps_ = 0;
  ++next_;
}

}  // namespace recre::gouter::bots
