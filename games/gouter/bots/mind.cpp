#include "games/gouter/bots/mind.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "engine/core/step_clock.hpp"
#include "games/gouter/bots/attacks.hpp"
#include "games/gouter/bots/reflexes.hpp"
#include "games/gouter/bots/specials.hpp"

namespace recre::gouter::bots {
namespace {

constexpr int replanSteps = 36;
constexpr int soonestReplanSteps = 10;
constexpr double closeReach = 150;
constexpr double strollReach = 450;

constexpr double smallRutReach = 20;
constexpr int smallRutSteps = 90;
constexpr int lastResortSteps = 22;  // A wriggle ends with a jump, in case digging did nothing.
constexpr double wideRutReach = 110;
constexpr int wideRutSteps = 330;

int stepsIn(Interval seconds, Random& random) {
  return static_cast<int>(random.between(seconds.min, seconds.max) * stepsPerSecond);
}

// A direction with no plate in the way, if it finds one.
Vec2 anyWayOut(const Situation& now, Random& random) {
  Vec2 way{};
  for (int attempt = 0; attempt < 8; ++attempt) {
    way.x = random.chance(0.5) ? -1 : 1;
    way.y = random.between(-0.7, 0.7);
    if (now.materialAt(now.self.position + way * (now.self.radius + cellSide)) != material::plate) break;
  }
  return way;
}

// An item that costs little on the way to `cherry`.
std::optional<Vec2> itemOnTheWay(const Situation& now, Vec2 cherry) {
  const Vec2 position = now.self.position;
  const double reach = std::min(now.skill.itemReach, distance(position, cherry));
  for (const Thing& thing : now.seen.things) {
    const bool isWanted = thing.kind == ThingKind::Smarties || thing.kind == ThingKind::Whisk ||
                          (thing.kind == ThingKind::Candle && !now.self.hasCandle);
    if (isWanted && isWithin(thing.position, position, reach) && now.sees(thing.position) &&
        now.isSafe(thing.position))
      return thing.position;
  }
  return std::nullopt;
}

}  // namespace

Mind::Mind(const BotTuning& tuning, Random random)
    : random_(random), reactionSteps_(stepsIn(tuning.reaction, random_)) {}

Input Mind::play(const Situation& now) {
  Intent intent;
  const Fighter& self = now.self;
  ++stepsSinceAsking_;
  chooseGoal(now);
  if (self.presence != Presence::Playing || self.action == Action::Stunned) {
    walker_.forget();
    smallRut_.steps = 0;
    wriggleSteps_ = 0;
  } else if (self.character == Character::Gege && self.action == Action::Special) {
    walker_.forget();
    swim(now, goal_, intent);
  } else if (takesBreather(now)) {
    walker_.forget();
    saveFall(now, intent);
  } else {
    move(now, intent);
    if (!now.isWarmUp) fight(now, intent);
  }
  return hands_.press(intent, now.skill, random_);
}

std::optional<Quest> Mind::ask(const Situation& now) {
  if (now.self.presence != Presence::Playing || walker_.isLeaping()) return std::nullopt;
  const bool isSettled = walker_.hasWayLeft() || walker_.isAtDeadEnd(now);
  if (stepsSinceAsking_ < (isSettled ? replanSteps : soonestReplanSteps)) return std::nullopt;
  const Vec2 position = now.self.position;
  const std::optional<Cell> start =
      now.isGrounded() ? now.grid.footingAt(position) : now.grid.restUnder(position);
  if (!start || !isWithin(centreOf(*start), position, 4 * cellSide)) return std::nullopt;
  stepsSinceAsking_ = 0;

  const std::optional<Cell> ground = now.grid.restUnder(goal_);
  Quest quest{.start = *start,
              .goal = ground && now.isSafe(goal_) ? centreOf(*ground) : goal_,
              .isFlight = isFleeing_,
              .snags = walker_.snags(now.scene.step),
              .custardY = now.scene.custardY,
              .mayFly = now.self.specialCharge > 0.5};
  if (now.holdsCherry) {
    for (const Fighter& rival : now.rivals) quest.threats.push_back(rival.position);
  }
  return quest;
}

void Mind::chooseGoal(const Situation& now) {
  if (now.isWarmUp) return stroll(now);
  const std::optional<Vec2> cherry = now.holder ? now.holder->position : now.looseCherry;
  // While the cherry is in the custard, it makes for high ground as a holder would.
  if (isFleeing_ == cherry.has_value() && !walker_.isLeaping()) walker_.forget();
  isFleeing_ = !cherry;
  if (cherry) {
    goal_ = itemOnTheWay(now, *cherry).value_or(*cherry);
  } else if (walker_.hasWayLeft()) {
    goal_ = walker_.route().waypoints.back().place;
  }
}

void Mind::stroll(const Situation& now) {
  if (--strollSteps_ > 0) return;
  const double x = now.self.position.x + random_.between(-strollReach, strollReach);
  const Vec2 sky{x, 0};
  if (x < 0 || x > now.terrain.width() || !now.isSafe(sky)) return;
  goal_ = centreOf(now.grid.restUnder(sky).value_or(Cell{}));
  strollSteps_ = stepsIn(now.skill.stroll, random_);
}

// It only begins one with its feet on the ground, so that no leap is cut short.
bool Mind::takesBreather(const Situation& now) {
  const std::optional<Breathers>& breathers = now.skill.breathers;
  if (!breathers || now.isWarmUp) return false;
  if (breatherSteps_ > 0) {
    --breatherSteps_;
    return true;
  }
  if (effortSteps_ > 0) --effortSteps_;
  if (effortSteps_ > 0 || !now.isGrounded() || walker_.isLeaping()) return false;
  breatherSteps_ = stepsIn(breathers->lasting, random_);
  effortSteps_ = stepsIn(breathers->apart, random_);
  attackUrge_ = specialUrge_ = candleUrge_ = 0;
  return true;
}

void Mind::move(const Situation& now, Intent& intent) {
  watchProgress(now);
  if (!walker_.isLeaping()) {
    if (saveFall(now, intent) || dodge(now, intent) || closeIn(now, intent)) return walker_.forget();
    if (wriggleSteps_ > 0) return wriggle(now, intent);
  }
  walker_.steer(now, intent);
  if (walker_.hasWayLeft() || isFleeing_) return;
  if (!now.isWarmUp && walker_.isAtDeadEnd(now)) return besiege(now, intent);
  // Between two routes, it keeps heading the right way.
  if (!now.isGrounded() || std::abs(goal_.y - now.self.position.y) < closeReach / 2)
    intent.side = sideTowards(now, goal_.x);
  if (!now.isSafeUpTo(now.self.position.x + intent.side * 2 * now.self.radius)) intent.side = 0;
}

// With no way to its goal, it takes it out on whatever cake is in between, which may bring the goal down.
void Mind::besiege(const Situation& now, Intent& intent) const {
  const Vec2 way = goal_ - now.self.position;
  intent.aim = way;
  intent.attacks = now.touchesCake(way) || (isShooter(now.self.character) && !now.sees(goal_));
  intent.jumps = way.y < 0 && now.hops();
}

// Near its goal and in sight of it, no route is as fresh as its eyes.
bool Mind::closeIn(const Situation& now, Intent& intent) const {
  const Vec2 way = goal_ - now.self.position;
  if (isFleeing_ || now.isWarmUp || std::abs(way.x) > closeReach || way.y > 2 * cellSide ||
      way.y < -closeReach)
    return false;
  const std::optional<Cell> ground = now.grid.restUnder(goal_);
  const bool isOnLedge = ground && centreOf(*ground).y < now.self.position.y - 3 * cellSide;
  if (isOnLedge || smallRut_.steps > smallRutSteps / 2 || !now.sees(goal_) || !now.isSafeUpTo(goal_.x))
    return false;

  const double standOff = now.holder ? std::min(std::abs(way.x), 2 * now.self.radius) : 0;
  intent.side = sideTowards(now, goal_.x - sideOf(way.x) * standOff);
  const bool isBlocked = intent.side != 0 && now.self.velocity.x == 0 && smallRut_.steps > 12;
  intent.jumps =
      (isBlocked || (way.y < -(now.holder ? 3 : 2) * cellSide && std::abs(way.x) < closeReach / 2)) &&
      now.hops();
  return true;
}

void Mind::Rut::follow(Vec2 position, double reach) {
  if (isWithin(position, place, reach)) {
    ++steps;
  } else {
    *this = {position};
  }
}

void Mind::watchProgress(const Situation& now) {
  const Vec2 position = now.self.position;
  smallRut_.follow(position, smallRutReach);
  wideRut_.follow(position, wideRutReach);
  const bool isContent = (isFleeing_ || now.isWarmUp) && !walker_.hasWayLeft();
  if (isContent) smallRut_.steps = 0;
  if (isContent || now.isWarmUp || (isWithin(goal_, position, closeReach) && now.sees(goal_)))
    wideRut_.steps = 0;
  const bool isCircling = wideRut_.steps > wideRutSteps;
  if (smallRut_.steps <= smallRutSteps && !isCircling) return;

  walker_.giveUp(now);
  const Vec2 way = goal_ - position;
  const int side = random_.chance(0.7) ? sideOf(way.x) : -sideOf(way.x);
  const bool isDownward = way.y > 2 * cellSide && position.y < now.scene.custardY - closeReach;
  wriggleWay_ = {side, isDownward ? 1.2 : -0.6};
  // The last wriggle led nowhere: any other way out will do.
  if (isWithin(std::exchange(wrigglePlace_, position), position, 2 * smallRutReach))
    wriggleWay_ = anyWayOut(now, random_);
  wriggleSteps_ = isCircling ? 100 : 70;
  smallRut_.steps = 0;
  if (isCircling) wideRut_.steps = 0;
}

// Whatever holds it, digging a ramp and jumping gets it somewhere else.
void Mind::wriggle(const Situation& now, Intent& intent) {
  --wriggleSteps_;
  intent.side = sideOf(wriggleWay_.x);
  intent.aim = wriggleWay_;
  intent.attacks = now.touchesCake(wriggleWay_) || now.touchesCake({intent.side, 0});
  intent.jumps = (wriggleSteps_ < lastResortSteps || (wriggleWay_.y < 0 && !intent.attacks)) && now.hops();
  if (!now.isSafeUpTo(now.self.position.x +
                      intent.side * (intent.jumps ? closeReach : 2 * now.self.radius))) {
    intent.jumps = false;
    mindEdge(now, intent);
  }
}

void Mind::fight(const Situation& now, Intent& intent) {
  const Fighter* quarry = quarryOf(now);
  const Seat holder = now.holder ? now.holder->seat : nobody;
  if (std::exchange(holder_, holder) != holder) attackUrge_ = specialUrge_ = candleUrge_ = 0;
  // A shooter who always had someone to aim at would never dig its way on.
  const bool mustDig = wriggleSteps_ > 0 || (intent.attacks && smallRut_.steps > smallRutSteps / 3);
  if (mustDig && !(now.holder && isWithin(now.holder->position, now.self.position, closeReach / 2)))
    quarry = nullptr;
  const std::optional<Vec2> special = specialAim(now, walker_, goal_, quarry);
  const std::optional<Vec2> candle = quarry != nullptr ? candleAim(now, *quarry) : std::nullopt;
  const std::optional<Vec2> attack = quarry != nullptr ? attackAim(now, *quarry) : std::nullopt;
  const bool usesSpecial = ripens(now, specialUrge_, special.has_value());
  const bool throws = ripens(now, candleUrge_, candle.has_value());
  const bool attacks = ripens(now, attackUrge_, attack.has_value());
  if (!usesSpecial && !throws && !attack) return;

  const bool isEating = usesSpecial && now.self.character == Character::Castor;
  intent.aim = usesSpecial ? special : (throws ? candle : attack);
  intent.isAtRival = !isEating;
  intent.usesSpecial = usesSpecial;
  intent.throws = throws && !usesSpecial;
  intent.attacks = attacks && !throws && !usesSpecial;
  if (isEating) intent.jumps = false;
}

bool Mind::ripens(const Situation& now, int& steps, bool isFelt) {
  // It counts down to 1, and stays there for as long as the urge lasts.
  if (!isFelt) {
    steps = 0;
  } else {
    steps = steps == 0 ? 1 + stepsIn(now.skill.hesitation, random_) : std::max(steps - 1, 1);
  }
  return steps == 1;
}

}  // namespace recre::gouter::bots
