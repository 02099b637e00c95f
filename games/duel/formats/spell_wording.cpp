#include "games/duel/formats/spell_wording.hpp"

#include <algorithm>
#include <utility>

namespace recre::duel {
namespace {

bool spreads(const Effect& effect) { return effect.whom >= Whom::All && effect.whom <= Whom::Allies; }

}  // namespace

SpellWording::SpellWording(const Phrasebook& book, const Content& content, const Spell& spell, Roles roles)
    : book_(book), content_(content), spell_(spell), roles_(std::move(roles)) {}

Phrases SpellWording::effects() const {
  Phrases clauses;
  for (const Effect& effect : spell_.effects) clauses.push_back(clause(effect));
  return clauses;
}

std::string SpellWording::area() const {
  const auto namesTheArea = [&](const Effect& effect) {
    return spreads(effect) && !(isRoundCaster() && effect.whom >= Whom::Foes);
  };
  const auto [shape, size] = spell_.area;
  if (shape == Shape::Single || std::none_of(spell_.effects.begin(), spell_.effects.end(), namesTheArea))
    return "";
  return book_.count(
      codeFor("area", shapeIds, shape), size,
      {{"width", std::to_string(2 * size + 1)}, {"reach", std::to_string(content_.numbers.chainReach)}});
}

std::string SpellWording::upon(const std::string& when) const {
  return book_.say("when", {{"when", when}, {"effects", book_.join(effects(), "list", "list-end")}});
}

std::string SpellWording::upon(const Watch& watch) const {
  std::string when =
      book_.say(codeFor("when", triggerIds, watch.trigger),
                {{"range", watch.range > 0 ? ' ' + book_.count("when-range", watch.range) : ""},
                 {"self", book_.say("who-" + roles_.caster)},
                 {"family", book_.say(codeFor("family", familyIds, watch.family))}});
  if (watch.condition != Condition::Always) {
    when = book_.say(codeFor("if", conditionIds, watch.condition), {{"when", when}});
  }
  return upon(when);
}

// The first two effects, the first with its area.
std::string SpellWording::keyPhrase() const {
  Phrases keys;
  for (const Effect& effect : spell_.effects) {
    if (keys.size() == 2) break;
    const bool isSplash = !keys.empty() && effect.verb == Verb::Damage && effect.whom == Whom::Around;
    std::string key = phrase("key", effect);
    if (effect.pierces) key = book_.count("key-piercing", effect.amount);
    if (keys.empty() && spreads(effect) && spell_.area.shape != Shape::Single) {
      key = book_.say(codeFor("key", shapeIds, spell_.area.shape), {{"key", key}});
    }
    keys.push_back(isSplash ? book_.say("key-splash") : key);
  }
  return book_.join(keys, "list", "list");
}

bool SpellWording::isRoundCaster() const {
  return spell_.area.shape == Shape::Burst && roles_.target == roles_.caster;
}

std::string SpellWording::subject(const std::string& prefix, Whom whom) const {
  if (whom == Whom::Caster) return book_.say(prefix + '-' + roles_.caster);
  if (whom == Whom::Target) return book_.say(prefix + '-' + roles_.target);
  if (whom == Whom::Foes && spell_.area.shape == Shape::Single) return book_.say(prefix + "-foe-aimed");
  if (isRoundCaster() && (whom == Whom::Foes || whom == Whom::Allies)) {
    return book_.count(codeFor(prefix, whomIds, whom) + "-near", spell_.area.size,
                       {{"self", subject(prefix, Whom::Caster)}});
  }
  return book_.say(codeFor(prefix, whomIds, whom));
}

std::string SpellWording::phrase(const std::string& prefix, const Effect& effect) const {
  std::string code = codeFor(prefix, verbIds, effect.verb);
  if (effect.verb == Verb::Give) code = codeFor(code, statusIds, effect.status);
  if (effect.verb == Verb::Cover && prefix == "do") code = codeFor(code, terrainIds, effect.terrain);
  if (effect.verb == Verb::Cancel && roles_.trigger == Trigger::Attacked) code = prefix + "-dodge";
  const std::string status = book_.say(codeFor("status", statusIds, effect.status));
  return book_.count(code, effect.amount,
                     {{"who", subject("who", effect.whom)},
                      {"to", subject("to", effect.whom)},
                      {"caster", subject("to", Whom::Caster)},
                      {"where", book_.say(codeFor("where", whomIds, effect.whom))},
                      {"status", prefix == "do" ? status : uncapitalised(status)},
                      {"terrain", uncapitalised(book_.say(codeFor("terrain", terrainIds, effect.terrain)))},
                      {"figure", uncapitalised(book_.pick(content_.profile(effect.figure).name))}});
}

std::string SpellWording::clause(const Effect& effect) const {
  std::string text = phrase("do", effect);
  if (effect.bonus.amount > 0) {
    text = book_.count(
        "with-bonus", effect.bonus.amount,
        {{"effect", text}, {"against", book_.say(codeFor("against", conditionIds, effect.bonus.against))}});
  }
  if (effect.pierces) text = book_.say("with-piercing", {{"effect", text}});
  if (effect.passesLimit) text = book_.say("with-no-limit", {{"effect", text}});
  return text;
}

}  // namespace recre::duel
