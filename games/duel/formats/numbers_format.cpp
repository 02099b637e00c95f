#include "games/duel/formats/content_format.hpp"
#include "games/duel/formats/content_parts.hpp"

namespace recre::duel {
namespace {

struct NumberField {
  std::string_view key;
  int Numbers::*member;
  Range range;
};

// No action is free, so every turn ends.
constexpr Range actionCost = {1, 6};
constexpr Range smallHarm = {0, 10, Unit::Life};
constexpr Range extraCells = {0, 3, Unit::Cells};

constexpr std::array<NumberField, 30> numberFields = {{
    {"turns", &Numbers::turns, {1, 30}},
    {"pointsPerTurn", &Numbers::pointsPerTurn, {1, 10}},
    {"firstTurnPoints", &Numbers::firstTurnPoints, {1, 10}},
    {"reserve", &Numbers::reserve, {0, 10}},
    {"maxPoints", &Numbers::maxPoints, {1, 12}},
    {"startingCards", &Numbers::startingCards, {1, 6}},
    {"handLimit", &Numbers::handLimit, {1, maxHand}},
    {"walkCost", &Numbers::walkCost, actionCost},
    {"climbCost", &Numbers::climbCost, {0, 6}},
    {"blowCost", &Numbers::blowCost, actionCost},
    {"safeDisarmCost", &Numbers::safeDisarmCost, actionCost},
    {"dieDisarmCost", &Numbers::dieDisarmCost, actionCost},
    {"raisedDefence", &Numbers::raisedDefence, smallHarm},
    {"raisedRange", &Numbers::raisedRange, extraCells},
    {"raisedStride", &Numbers::raisedStride, extraCells},
    {"fireDamage", &Numbers::fireDamage, smallHarm},
    {"brambleDamage", &Numbers::brambleDamage, smallHarm},
    {"sporeTurns", &Numbers::sporeTurns, {1, 10}},
    {"chasmDamage", &Numbers::chasmDamage, smallHarm},
    {"collisionDamage", &Numbers::collisionDamage, smallHarm},
    {"maxShield", &Numbers::maxShield, {1, 20, Unit::Life}},
    {"armourDefence", &Numbers::armourDefence, smallHarm},
    {"empoweredDamage", &Numbers::empoweredDamage, smallHarm},
    {"weakenedDamage", &Numbers::weakenedDamage, smallHarm},
    {"hastedStride", &Numbers::hastedStride, extraCells},
    {"regeneration", &Numbers::regeneration, smallHarm},
    {"burnDamage", &Numbers::burnDamage, smallHarm},
    {"poisonDamage", &Numbers::poisonDamage, smallHarm},
    {"chainReach", &Numbers::chainReach, {1, 6, Unit::Cells}},
    {"familiarsAtOnce", &Numbers::familiarsAtOnce, {1, 10}},
}};

}  // namespace

void describeNumbers(Field root, Content& out) {
  if (root.formatVersion(contentFormat) > contentFormat) return root.skipRest();
  for (const auto& [key, member, range] : numberFields) root[key].integer(out.numbers.*member, range);
}

}  // namespace recre::duel
