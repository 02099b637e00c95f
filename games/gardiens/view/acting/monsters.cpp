#include "games/gardiens/view/acting/monsters.hpp"

#include "engine/core/noise.hpp"
#include "games/gardiens/rules/stats.hpp"
#include "games/gardiens/view/acting/guardians.hpp"

namespace recre::gardiens {

double Walk::chill() const {
  const double chill = shareOf(std::max(monster.slowSeconds, monster.frozenSeconds), 0, thawSeconds);
  // A block of ice is blue enough, and must not hide who is inside.
  return monster.frozenSeconds > 0 ? 0.25 * chill : chill;
}

double Walk::flash() const { return (type.boss ? 0.22 : 0.75) * (1 - shareOf(cues.hurt, 0.04, 0.12)); }

double Walk::sunk() const {
  const double dug = shareOf(cues.dug, 0, burrowSeconds);
  return monster.underground ? dug : 1 - dug;
}

double Walk::moundRise() const {
  const double dug = shareOf(cues.dug, 0, 2 * burrowSeconds);
  return monster.underground ? std::min(1.0, 3 * dug) : 1 - dug;
}

double Walk::lifeJustLost() const {
  return cues.damage / monster.fullLife * (1 - shareOf(cues.hurt, 0.1, 0.3));
}

double Walk::aura() const {
  if (monster.strength <= 1) return 0;
  const double entered = shareOf(cues.entered, entranceSeconds, 2 * entranceSeconds);
  return entered * (0.7 + 0.3 * arch(fractionOf(seconds * 1.5)));
}

int Walk::auraRank() const {
  if (monster.strength < 5) return 0;
  return monster.strength < 25 ? 1 : 2;
}

Walk walkOf(const Script& script, const Monster& monster) {
  const Frame& frame = script.frame;
  const Monster* before = monsterWithId(frame.previous, monster.id);
  const double from = before != nullptr ? before->travelled : monster.travelled;
  const double travelled = from + (monster.travelled - from) * frame.blend;
  return {.monster = monster,
          .cues = script.cues.monsters[&monster - frame.game.monsters.data()],
          .type = statsOf(frame.game, monster.kind),
          .travelled = travelled,
          .at = script.route.pointAt(travelled, monster.offset, monster.segment),
          .seconds = frame.viewSeconds + 10 * unitAt(static_cast<int>(monster.id), 0, 0)};
}

Action actionOf(const Script& script, const Walk& walk) {
  const Monster& monster = walk.monster;
  if (monster.frozenSeconds > 0) return Action::Idle;
  if (monster.stunSeconds > 0 || (monster.pushLeft > 0 && !monster.flies)) return Action::Stunned;
  if (!monster.flies) return isOver(script.frame.game) ? Action::Idle : Action::Move;
  if (walk.cues.breathed < breathSeconds) return Action::Attack;
  return walk.type.breath && monster.breathSeconds < inhaleSeconds ? Action::WindUp : Action::Move;
}

Vec2 whereIs(const Script& script, const MonsterSeen& monster) {
  const Monster* living = monsterWithId(script.frame.game, monster.id);
  return living != nullptr ? walkOf(script, *living).at : monster.at;
}

}  // namespace recre::gardiens
