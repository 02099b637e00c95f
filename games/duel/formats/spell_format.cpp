#include "games/duel/formats/spell_format.hpp"

#include <algorithm>
#include <string>
#include <vector>

#include "engine/core/lists.hpp"
#include "games/duel/formats/references.hpp"
#include "games/duel/rules/round.hpp"

namespace recre::duel {
namespace {

constexpr Range spellReach = {1, maxBoardSize - 1, Unit::Cells};
constexpr Range spellLife = {1, 20, Unit::Life};
constexpr Range spellTurns = {1, 10};

std::optional<Range> amountRangeOf(Verb verb) {
  switch (verb) {
    case Verb::Damage:
    case Verb::Drain:
    case Verb::Sacrifice:
    case Verb::Heal: return spellLife;
    case Verb::Give:
    case Verb::Transform:
    case Verb::Cover: return spellTurns;
    case Verb::Push:
    case Verb::Pull:
    case Verb::Flee: return spellReach;
    case Verb::Draw:
    case Verb::GainPoints:
    case Verb::StealPoints: return Range{1, 6};
    default: return std::nullopt;
  }
}

bool isOneOf(Verb verb, std::initializer_list<Verb> verbs) { return isAmong(verb, verbs); }

void describeParameters(Field field, Effect& out) {
  if (const auto range = amountRangeOf(out.verb)) field["amount"].integer(out.amount, *range);
  if (isOneOf(out.verb, {Verb::Give, Verb::Strip})) field["status"].choice(out.status, statusIds);
  if (out.verb == Verb::Summon) describeFigure(field["figure"], out.figure, familiarIds);
  if (out.verb == Verb::Transform) describeFigure(field["figure"], out.figure, formIds);
  if (out.verb == Verb::Draw) field.optional("passesLimit").flag(out.passesLimit);
  if (out.verb == Verb::Cover) {
    size_t index = 0;
    field["terrain"].choice(index, Names(terrainIds).subspan(1));
    out.terrain = static_cast<Terrain>(index + 1);
  }
  if (isOneOf(out.verb, {Verb::Damage, Verb::Drain})) {
    field.optional("pierces").flag(out.pierces);
    if (field.optional("bonus").isPresent()) describeBonus(field["bonus"], out.bonus);
  }
  if (isOneOf(out.verb, {Verb::Sacrifice, Verb::Draw, Verb::Dash})) out.whom = Whom::Caster;
  const bool hasNoChoice = isOneOf(out.verb, {Verb::Sacrifice, Verb::Dash, Verb::Swap, Verb::GainPoints,
                                              Verb::StealPoints, Verb::Cancel, Verb::Reflect});
  if (!hasNoChoice) field.optional("to").choice(out.whom, whomIds);
}

bool aimsAtPiece(const Aim& aim) { return aim.mark != Mark::Vacant && aim.mark != Mark::Cell; }

// These two give the code of what is wrong, or nothing.
std::string_view misuseOfMovement(const Effect& effect, std::span<const Aim> aims) {
  if (aims.empty()) return "needs-played-card";
  if (effect.verb == Verb::Dash) return aims.size() == 1 && aims[0].isStraight ? "" : "needs-straight-aim";
  if (effect.verb == Verb::Swap)
    return std::all_of(aims.begin(), aims.end(), aimsAtPiece) ? "" : "needs-pieces";
  const bool hasTraveller =
      effect.whom == Whom::Caster || (effect.whom == Whom::Target && aimsAtPiece(aims[0]));
  return hasTraveller && aims.back().mark == Mark::Vacant ? "" : "needs-destination";
}

std::string_view misuseOf(const Effect& effect, const SpellPlace& place) {
  if (isOneOf(effect.verb, {Verb::Teleport, Verb::Fly, Verb::Dash, Verb::Swap})) {
    return misuseOfMovement(effect, place.aims);
  }
  if (effect.verb == Verb::Sacrifice && place.aims.empty()) return "needs-played-card";
  const bool isAttacked = place.trigger == Trigger::Attacked;
  const bool seesCast = place.trigger == Trigger::FoeCasts;
  if (effect.verb == Verb::Reflect && !isAttacked) return "nothing-to-answer";
  if (effect.verb == Verb::Cancel && !isAttacked && !seesCast) return "nothing-to-answer";
  if (effect.whom == Whom::Attacker && !isAttacked && !seesCast && place.trigger != Trigger::Hurt) {
    return "no-attacker";
  }
  const bool actsOnCells = isOneOf(effect.verb, {Verb::Cover, Verb::Raise, Verb::Dispel, Verb::Summon});
  return actsOnCells && effect.whom > Whom::Around ? "needs-cells" : "";
}

void describeEffect(Field field, Effect& out, const SpellPlace& place, bool isPlaceSound) {
  field["do"].choice(out.verb, verbIds);
  if (!field["do"].isSound()) return field.skipRest();
  describeParameters(field, out);
  const std::string_view misuse = field.isSound() && isPlaceSound ? misuseOf(out, place) : "";
  if (!misuse.empty()) {
    field.fail(std::string(misuse), {{"verb", std::string(verbIds[static_cast<size_t>(out.verb)])}});
  }
}

}  // namespace

void describeSpell(Field holder, Spell& out, const SpellPlace& place) {
  const bool isPlaceSound = holder.isSound();
  if (holder.optional("area").isPresent()) {
    holder["area"]["shape"].choice(out.area.shape, shapeIds);
    holder["area"].optional("size").integer(out.area.size, {1, 4, Unit::Cells});
  }
  holder["effects"].list(out.effects, {1, 4}, [&](Field field, Effect& effect) {
    describeEffect(field, effect, place, isPlaceSound);
  });
}

void describeAim(Field field, Aim& out) {
  field["mark"].choice(out.mark, markIds);
  if (!field["mark"].isSound()) return field.skipRest();
  if (out.mark == Mark::Self) return;
  field["range"].integer(out.range, spellReach);
  field.optional("sight").flag(out.needsSight);
  field.optional("straight").flag(out.isStraight);
}

void describeBonus(Field field, Bonus& out) {
  field["amount"].integer(out.amount, {1, 10, Unit::Life});
  field["against"].choice(out.against, conditionIds);
}

void describeWatch(Field field, Watch& out, std::span<const Trigger> allowed) {
  field["trigger"].choice(out.trigger, triggerIds);
  if (field.isSound() && !isAmong(out.trigger, allowed)) {
    std::vector<std::string_view> names;
    for (const Trigger trigger : allowed) names.push_back(triggerIds[static_cast<size_t>(trigger)]);
    field["trigger"].fail("wrong-trigger",
                          {{"found", std::string(triggerIds[static_cast<size_t>(out.trigger)])},
                           {"choices", joinNames(names)}});
  }
  if (!field.isSound()) return field.skipRest();
  field.optional("range").integer(out.range, {0, spellReach.max, Unit::Cells});
  field.optional("condition").choice(out.condition, conditionIds);
  if (out.trigger != Trigger::Plays) return;
  field["family"].choice(out.family, familyIds);
  if (out.family == Family::Trap || out.family == Family::Reaction) field["family"].fail("secret-family");
}

}  // namespace recre::duel
