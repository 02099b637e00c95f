#include "games/gouter/protocol/timeline.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "engine/core/lists.hpp"
#include "engine/core/step_clock.hpp"

namespace recre::gouter {
namespace {

constexpr size_t framesKept = 64;
constexpr size_t lagsKept = 90;
constexpr double marginTicks = 2.5;     // The gap between frames at 30 Hz, and a little more.
constexpr double lateShare = 0.95;      // Of frames, that the others' delay waits for.
constexpr double mostDelayTicks = 9;    // Beyond the usual trip.
constexpr double mostDrift = 0.05;      // The picture runs at most this much faster or slower.
constexpr double resetTicks = 15;       // A clock that is further off is set at once.
constexpr double mostGuessedTicks = 4;  // Past the newest frame.
constexpr double leapPixelsPerTick = 45;

double mixed(double from, double to, double share) { return from + (to - from) * share; }

double turned(double from, double to, double share) {
  return from + std::remainder(to - from, 2 * std::numbers::pi) * share;
}

uint32_t keyOf(const Fighter& fighter) { return static_cast<uint32_t>(fighter.seat); }
uint32_t keyOf(const Thing& thing) { return thing.id; }
uint32_t keyOf(const BlockPose& pose) { return pose.block; }

template <typename Item>
const Item* counterpart(const std::vector<Item>& items, const Item& item) {
  const auto found = std::lower_bound(items.begin(), items.end(), keyOf(item),
                                      [](const Item& other, uint32_t key) { return keyOf(other) < key; });
  return found != items.end() && keyOf(*found) == keyOf(item) ? &*found : nullptr;
}

// A spell or a spoon moved it: there is no way between the two places.
bool hasLeapt(Vec2 from, Vec2 to, double ticks) { return !isWithin(from, to, leapPixelsPerTick * ticks); }

void moveTowards(Fighter& fighter, const Fighter& next, double share) {
  if (fighter.presence != next.presence) return;
  fighter.position = lerp(fighter.position, next.position, share);
  fighter.velocity = lerp(fighter.velocity, next.velocity, share);
  fighter.radius = mixed(fighter.radius, next.radius, share);
  fighter.aim = turned(fighter.aim, next.aim, share);
  fighter.returnSeconds = mixed(fighter.returnSeconds, next.returnSeconds, share);
  if (fighter.action == next.action && next.actionSeconds > fighter.actionSeconds)
    fighter.actionSeconds = mixed(fighter.actionSeconds, next.actionSeconds, share);
}

void moveTowards(Thing& thing, const Thing& next, double share) {
  thing.position = lerp(thing.position, next.position, share);
  thing.velocity = lerp(thing.velocity, next.velocity, share);
  thing.angle = turned(thing.angle, next.angle, share);
  thing.radius = mixed(thing.radius, next.radius, share);
  thing.life = mixed(thing.life, next.life, share);
}

void moveTowards(BlockPose& pose, const BlockPose& next, double share) {
  pose.position = lerp(pose.position, next.position, share);
  pose.angle = turned(pose.angle, next.angle, share);
}

template <typename Item>
void moveAllTowards(std::vector<Item>& items, const std::vector<Item>& next, double share, double ticks) {
  for (Item& item : items) {
    const Item* later = counterpart(next, item);
    if (later && !hasLeapt(item.position, later->position, ticks)) moveTowards(item, *later, share);
  }
}

// As far along `move` as a ball goes before its front meets the cake.
Vec2 slideUntilCake(const Fighter& fighter, Vec2 move, const Terrain& terrain) {
  const auto isSolid = [&](Vec2 place) {
    return terrain.isSolid(static_cast<int>(std::floor(place.x)), static_cast<int>(std::floor(place.y)));
  };
  const double length = distance({}, move);
  if (length < 1 || isSolid(fighter.position)) return fighter.position + move;  // The worm swims in it.
  const Vec2 heading = move / length;
  for (int gone = 0; gone < length; ++gone) {
    if (isSolid(fighter.position + heading * (fighter.radius + gone - 2)))
      return fighter.position + heading * static_cast<double>(gone);
  }
  return fighter.position + move;
}

void drift(double& lag, double wanted, double elapsedTicks) {
  const double most = mostDrift * elapsedTicks;
  lag = std::abs(wanted - lag) > resetTicks ? wanted : lag + std::clamp(wanted - lag, -most, most);
}

}  // namespace

void Timeline::add(notice::Frame frame, double now) {
  if (!frames_.empty() && frame.tick <= frames_.back().tick) return;
  const double lag = now * stepsPerSecond - frame.tick;
  if (lags_.empty()) {
    ownLag_ = lag;
    othersLag_ = lag + marginTicks;
    lastLook_ = now;
  }
  lags_.push_back(lag);
  if (lags_.size() > lagsKept) lags_.pop_front();
  frames_.push_back(std::move(frame));
  if (frames_.size() > framesKept) frames_.pop_front();
}

Snapshot Timeline::sceneAt(double now, std::span<const Seat> own, const Terrain& terrain) {
  steerClocks(now);
  // However far off the clocks are, the picture stays close to the newest frame.
  const double newestTick = newest().tick;
  const double ownTick = std::max(now * stepsPerSecond - ownLag_, newestTick - marginTicks);
  playhead_ = std::max(now * stepsPerSecond - othersLag_, newestTick - marginTicks - mostDelayTicks);

  Snapshot scene = between(playhead_);
  for (Fighter& fighter : scene.fighters) {
    const Fighter* latest = counterpart(newest().scene.fighters, fighter);
    if (latest == nullptr || !isAmong(fighter.seat, own)) continue;
    const Vec2 place = placeOfOwn(*latest, ownTick, terrain);
    for (Thing& thing : scene.things) {
      if (thing.kind == ThingKind::Cherry && thing.seat == fighter.seat)
        thing.position += place - fighter.position;
    }
    fighter = *latest;
    fighter.position = place;
  }
  return scene;
}

void Timeline::steerClocks(double now) {
  std::vector<double> sorted(lags_.begin(), lags_.end());
  std::sort(sorted.begin(), sorted.end());
  const double usual = sorted[sorted.size() / 2];
  const double late = sorted[static_cast<size_t>(lateShare * static_cast<double>(sorted.size()))];
  const double elapsedTicks = std::max(now - std::exchange(lastLook_, now), 0.0) * stepsPerSecond;
  drift(ownLag_, usual, elapsedTicks);
  drift(othersLag_, std::min(late, usual + mostDelayTicks) + marginTicks, elapsedTicks);
}

Snapshot Timeline::between(double tick) const {
  const auto after = std::find_if(frames_.begin(), frames_.end(),
                                  [&](const notice::Frame& frame) { return frame.tick > tick; });
  if (after == frames_.begin()) return after->scene;
  const notice::Frame& before = *std::prev(after);
  Snapshot scene = before.scene;
  if (after == frames_.end()) return scene;

  const Snapshot& next = after->scene;
  const double ticks = after->tick - before.tick;
  const double share = (tick - before.tick) / ticks;
  scene.secondsLeft = mixed(scene.secondsLeft, next.secondsLeft, share);
  scene.custardY = mixed(scene.custardY, next.custardY, share);
  scene.wind = mixed(scene.wind, next.wind, share);
  moveAllTowards(scene.fighters, next.fighters, share, ticks);
  moveAllTowards(scene.things, next.things, share, ticks);
  moveAllTowards(scene.blocks, next.blocks, share, ticks);
  return scene;
}

// On the line through its last two places: a little short of the newest, or a little past it.
Vec2 Timeline::placeOfOwn(const Fighter& latest, double tick, const Terrain& terrain) const {
  if (frames_.size() < 2) return latest.position;
  const notice::Frame& previous = frames_[frames_.size() - 2];
  const Fighter* before = counterpart(previous.scene.fighters, latest);
  const double ticks = newest().tick - previous.tick;
  if (!before || before->presence != latest.presence || hasLeapt(before->position, latest.position, ticks))
    return latest.position;
  const double ahead = std::min(tick - newest().tick, mostGuessedTicks);
  const Vec2 move = (latest.position - before->position) * (ahead / ticks);
  return ahead <= 0 ? latest.position + move : slideUntilCake(latest, move, terrain);
}

}  // namespace recre::gouter
