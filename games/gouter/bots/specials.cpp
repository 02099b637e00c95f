#include "games/gouter/bots/specials.hpp"

#include <algorithm>
#include <cmath>

#include "games/gouter/bots/attacks.hpp"

namespace recre::gouter::bots {
namespace {

constexpr double swimDepth = 60;  // Under the centre of someone who stands.
constexpr double netClearance = 100;

struct Occasion {
  const Situation& now;
  const Walker& walker;
  Vec2 goal;
  const Fighter* quarry;

  [[nodiscard]] Vec2 way() const { return goal - now.self.position; }
  [[nodiscard]] Vec2 toQuarry() const { return quarry->position - now.self.position; }
  [[nodiscard]] bool isQuarryWithin(double reach) const {
    return quarry != nullptr && isWithin(quarry->position, now.self.position, reach);
  }
  // Whether its route takes much longer than a straight run would.
  [[nodiscard]] bool isDetour() const {
    const Route& route = walker.route();
    if (now.holdsCherry || route.waypoints.empty()) return false;
    return !route.arrives || route.seconds > 0.8 + 1.5 * distance(goal, now.self.position) /
                                                       now.content.sheet(now.self.character).speed;
  }
};

bool isEdible(const Situation& now, Vec2 place) {
  const MaterialId found = now.materialAt(place);
  return found != material::empty && found != material::plate &&
         place.y < now.scene.custardY - 2 * now.self.radius;
}

double edibleShare(const Situation& now, Vec2 from, Vec2 to) {
  constexpr int samples = 16;
  int edible = 0;
  for (int sample = 0; sample < samples; ++sample)
    edible += isEdible(now, lerp(from, to, (sample + 0.5) / samples)) ? 1 : 0;
  return static_cast<double>(edible) / samples;
}

// He eats along his tunnel, or straight to the cherry, and stops before the floor gives way.
std::optional<Vec2> eatAim(const Occasion& occasion) {
  const Situation& now = occasion.now;
  const bool isEating = now.self.action == Action::Special;
  if (now.self.belly > (isEating ? 0.85 : 0.55)) return std::nullopt;
  const Vec2 way = occasion.way();
  const double share = edibleShare(now, now.self.position, occasion.goal);
  const bool isShortCut = !now.holdsCherry && (isEating || occasion.isDetour()) &&
                          share > (isEating ? 0.1 : 0.45) && distance(way, {}) < 420;
  if (isShortCut && now.touchesCake(way) && now.isSafe(now.self.position)) return way;
  if (occasion.walker.cellsToDig() >= (isEating ? 1 : 3)) return occasion.walker.digAim(now);
  return std::nullopt;
}

// A net for her quarry, or a bridge towards the cherry.
std::optional<Vec2> knitAim(const Occasion& occasion) {
  const Situation& now = occasion.now;
  const Shot& yarn = now.tuning.mamie.yarn;
  // A net this near would catch her too.
  const Fighter* nearest = now.nearestRival();
  if (nearest != nullptr && isWithin(nearest->position, now.self.position, 0.8 * netClearance))
    return std::nullopt;
  // A net round the cherry would keep her from it: that is only worth it to stop a runaway.
  const Fighter* quarry = occasion.quarry;
  const bool isRunaway = now.holder && quarry != nullptr && quarry->velocity.x * occasion.toQuarry().x > 0 &&
                         !occasion.isQuarryWithin(netClearance * 2);
  const bool isRival = !now.holder && quarry != nullptr &&
                       (now.holdsCherry || !isWithin(quarry->position, occasion.goal, netClearance));
  if ((isRunaway || isRival) && now.sees(quarry->position)) {
    if (const auto aim = aimOf(now, yarn, *quarry)) return aim;
  }
  Vec2 way = occasion.way();
  if (!now.isGrounded() || !occasion.isDetour() || way.y > 2 * cellSide || std::abs(way.x) < 4 * cellSide)
    return std::nullopt;
  way.y = std::max(way.y, -std::abs(way.x));
  const Vec2 clear =
      now.self.position + way * std::min(1.0, 0.5 * yarn.speed * yarn.seconds / distance(way, {}));
  return now.sees(clear) ? std::optional(way) : std::nullopt;
}

// Into a rival on his level, or else as a sprint, where an overshoot would not drown him.
std::optional<Vec2> slideAim(const Occasion& occasion) {
  const Situation& now = occasion.now;
  const double length = now.tuning.pyromanchot.slideSpeed * now.tuning.pyromanchot.slideSeconds;
  const auto isLevel = [&now](Vec2 way) {
    return way.y > -3 * now.self.radius && way.y < 2 * now.self.radius + std::abs(way.x) / 3;
  };
  const bool isWorth =
      now.holder ? occasion.isQuarryWithin(length) : now.holdsCherry && occasion.isQuarryWithin(length / 3);
  if (isWorth && isLevel(occasion.toQuarry()) && now.sees(occasion.quarry->position)) {
    const Vec2 way = occasion.toQuarry();
    if (now.isSafeUpTo(now.self.position.x + sideOf(way.x) * std::min(length, std::abs(way.x) + length / 3)))
      return way;
  }
  const Vec2 way = occasion.way();
  const bool isSprint = std::abs(way.x) > 0.8 * length && isLevel(way) && way.x * now.self.velocity.x >= 0 &&
                        !occasion.walker.isLeaping();
  return isSprint && now.isSafeUpTo(now.self.position.x + sideOf(way.x) * length) ? std::optional(way)
                                                                                  : std::nullopt;
}

// When there is cake for most of the way to the cherry. He crosses a gap in one leap out of it.
std::optional<Vec2> diveAim(const Occasion& occasion) {
  const Situation& now = occasion.now;
  const Vec2 way = occasion.way();
  const double length = distance(way, {});
  if (now.holdsCherry || !now.isGrounded() || length < (now.holder ? 1.5 : 3.5) * swimDepth)
    return std::nullopt;
  const Vec2 from = now.self.position + Vec2{0, swimDepth};
  const double share = edibleShare(now, from, from + way * std::min(1.0, now.tuning.gege.swimSpeed / length));
  if (!isEdible(now, from) || share < (occasion.isDetour() ? 0.6 : 0.8)) return std::nullopt;
  return now.touchesCake(way) ? way : Vec2{0.3 * sideOf(way.x), 1};
}

// At his quarry and the floor under it, with room behind for the recoil.
std::optional<Vec2> soakAim(const Occasion& occasion) {
  const Situation& now = occasion.now;
  const BebeKit& kit = now.tuning.bebe;
  if (occasion.quarry == nullptr || !(now.holder || now.holdsCherry) || !now.sees(occasion.quarry->position))
    return std::nullopt;
  const auto aim = aimOf(now, kit.gush, *occasion.quarry);
  return aim && now.isSafeUpTo(now.self.position.x - sideOf(aim->x) * kit.gushRecoil * 1.5) ? aim
                                                                                            : std::nullopt;
}

// A cloud for whoever is on his heels, or a last lift to the cherry.
std::optional<Vec2> puffAim(const Occasion& occasion) {
  const Situation& now = occasion.now;
  const ProutKit& kit = now.tuning.prout;
  if (now.self.specialCharge < 2.0 / kit.puffs || occasion.walker.isLeaping()) return std::nullopt;
  const Vec2 way = occasion.way();
  if (now.holdsCherry)
    return occasion.isQuarryWithin(2 * kit.cloudRadius) ? std::optional(occasion.toQuarry()) : std::nullopt;
  const bool isOverhead =
      std::abs(way.x) < kit.cloudRadius && way.y < -kit.cloudRadius && now.sees(occasion.goal);
  return isOverhead && now.self.velocity.y > -100 && !now.isGrounded() ? std::optional(way) : std::nullopt;
}

// Flings the stunned, sends a fuse back, or throws a lump of floor at a holder who is getting away.
std::optional<Vec2> shoveAim(const Occasion& occasion) {
  const Situation& now = occasion.now;
  const double reach = now.tuning.chat.shove.reach + now.self.radius;
  const auto isNear = [&](Vec2 place) { return isWithin(place, now.self.position, reach); };
  for (const Thing& thing : now.seen.things) {
    if (thing.kind == ThingKind::LitCandle && isNear(thing.position))
      return thing.position - now.self.position;
  }
  if (now.looseCherry && isNear(*now.looseCherry)) return std::nullopt;
  for (const Fighter& rival : now.rivals) {
    if (rival.action == Action::Stunned && isNear(rival.position)) return rival.position - now.self.position;
  }
  if (!now.holder || !now.isGrounded() || occasion.quarry == nullptr) return std::nullopt;
  const Vec2 way = occasion.toQuarry();
  const bool isLobbed = std::abs(std::abs(way.x) - 330) < 60 && std::abs(way.y) < 80;
  return isLobbed && now.sees(occasion.quarry->position) ? std::optional(way) : std::nullopt;
}

// At the holder from any distance, since it may be the swap; with the cherry, only when cornered.
std::optional<Vec2> spellAim(const Occasion& occasion) {
  const Situation& now = occasion.now;
  const double reach = now.tuning.magicien.spellReach;
  const bool isWorth = now.holder ? occasion.isQuarryWithin(1.5 * reach) || occasion.isDetour()
                                  : now.holdsCherry && occasion.isQuarryWithin(reach / 2);
  return isWorth && occasion.quarry != nullptr ? std::optional(occasion.toQuarry()) : std::nullopt;
}

}  // namespace

std::optional<Vec2> specialAim(const Situation& now, const Walker& walker, Vec2 goal, const Fighter* quarry) {
  const Occasion occasion{now, walker, goal, quarry};
  if (now.self.character != Character::Prout && now.self.specialCharge < 1) return std::nullopt;
  switch (now.self.character) {
    case Character::Castor: return eatAim(occasion);
    case Character::Mamie: return knitAim(occasion);
    case Character::Pyromanchot: return slideAim(occasion);
    case Character::Gege: return diveAim(occasion);
    case Character::Bebe: return soakAim(occasion);
    case Character::Prout: return puffAim(occasion);
    case Character::Chat: return shoveAim(occasion);
    case Character::Magicien: return spellAim(occasion);
  }
  return std::nullopt;
}

void swim(const Situation& now, Vec2 goal, Intent& intent) {
  const Vec2 position = now.self.position;
  intent.keepsSpecial = true;
  intent.aim = goal - position;
  if (isWithin(goal, position, 1.5 * swimDepth) && std::abs(goal.x - position.x) < swimDepth) return;

  // The course nearest to the goal's that stays in the cake.
  const Vec2 way = goal + Vec2{0, swimDepth} - position;
  const double angle = std::atan2(way.y, way.x);
  for (const double turn : {0.0, 0.4, -0.4, 0.8, -0.8, 1.2, -1.2, 1.6}) {
    const double course = angle + turn * sideOf(way.x);
    const Vec2 heading{std::cos(course), std::sin(course)};
    if (!isEdible(now, position + heading * (swimDepth / 2)) ||
        !isEdible(now, position + heading * swimDepth))
      continue;
    intent.aim = heading;
    return;
  }
  if (goal.y > now.scene.custardY - 2 * swimDepth) intent.aim = Vec2{0, -1};
}

}  // namespace recre::gouter::bots
