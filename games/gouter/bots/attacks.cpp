#include "games/gouter/bots/attacks.hpp"

#include <algorithm>
#include <cmath>

namespace recre::gouter::bots {
namespace {

constexpr double rivalryReach = 260;
constexpr double trustedLead = 0.7;  // Rivals turn round.

std::optional<Vec2> meleeAim(const Situation& now, const Melee& melee, const Fighter& rival) {
  const double reach = now.self.radius + rival.radius + melee.reach;
  if (!isWithin(rival.position, now.self.position, reach)) return std::nullopt;
  return rival.position - now.self.position;
}

}  // namespace

std::optional<Vec2> aimOf(const Situation& now, const Shot& shot, const Fighter& rival) {
  const double gravity = now.tuning.movement.gravity * shot.weight;
  Vec2 aim = rival.position - now.self.position;
  for (int refinement = 0; refinement < 4; ++refinement) {
    const double seconds = distance(aim, {}) / shot.speed;
    if (seconds > shot.seconds + 2 * rival.radius / shot.speed) return std::nullopt;
    aim = rival.position - now.self.position +
          Vec2{trustedLead * rival.velocity.x * seconds, -gravity * seconds * seconds / 2};
  }
  return aim;
}

const Fighter* quarryOf(const Situation& now) {
  if (now.holder) return now.holder->isShielded ? nullptr : &*now.holder;
  const Fighter* rival = now.nearestRival();
  if (rival == nullptr || rival->isShielded || now.isWarmUp) return nullptr;
  if (now.looseCherry && !isWithin(rival->position, *now.looseCherry, 2 * rivalryReach)) return nullptr;
  return isWithin(rival->position, now.self.position, rivalryReach) ? rival : nullptr;
}

std::optional<Vec2> attackAim(const Situation& now, const Fighter& quarry) {
  const Tuning& tuning = now.tuning;
  std::optional<Vec2> aim;
  switch (now.self.character) {
    case Character::Castor: aim = meleeAim(now, tuning.castor.teeth, quarry); break;
    case Character::Gege: aim = meleeAim(now, tuning.gege.headbutt, quarry); break;
    case Character::Prout: aim = meleeAim(now, tuning.prout.cape, quarry); break;
    case Character::Chat: aim = meleeAim(now, tuning.chat.paw, quarry); break;
    case Character::Mamie: aim = aimOf(now, tuning.mamie.needle, quarry); break;
    case Character::Magicien: aim = aimOf(now, tuning.magicien.spark, quarry); break;
    case Character::Pyromanchot:
      // A dud would knock the cherry out of his own flippers.
      if (!now.holdsCherry || isWithin(quarry.position, now.self.position, 6 * quarry.radius))
        aim = aimOf(now, tuning.pyromanchot.cracker, quarry);
      break;
    case Character::Bebe:
      aim = aimOf(now, tuning.bebe.jet, quarry);
      if (aim && !now.isSafeUpTo(now.self.position.x - sideOf(aim->x) * tuning.bebe.recoil)) aim.reset();
      break;
  }
  // A blast goes through a floor, and takes it away.
  const double slack =
      now.self.character == Character::Pyromanchot ? tuning.pyromanchot.bang.radius + quarry.radius : 0;
  const double length = std::max(distance(quarry.position, now.self.position), 1.0);
  return aim && now.sees(lerp(quarry.position, now.self.position, std::min(slack / length, 0.5)))
             ? aim
             : std::nullopt;
}

std::optional<Vec2> candleAim(const Situation& now, const Fighter& quarry) {
  const ItemTuning& items = now.tuning.items;
  if (!now.self.hasCandle ||
      isWithin(quarry.position, now.self.position, items.candleBlast.radius * now.tuning.fight.blastReach))
    return std::nullopt;
  const std::optional<Vec2> aim = aimOf(now, items.candle, quarry);
  return aim && now.sees(now.self.position + *aim / 2.0) ? aim : std::nullopt;
}

}  // namespace recre::gouter::bots
