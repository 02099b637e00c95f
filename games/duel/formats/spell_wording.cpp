#include "games/duel/formats/spell_wording.hpp"

#include <algorithm>
#include <utility>

namespace recre::duel {
namespace {

bool spreads(const Effect& effect) { return effect.whom >= Whom::All && effect.whom <= Whom::Allies; }

bool startsWithVowel(std::string_view text) { return foldName(text).find_first_of("aeiou") == 0; }

std::string withoutSpareSpaces(std::string text) {
  text.erase(
      std::unique(text.begin(), text.end(), [](char one, char next) { return one == ' ' && next == ' '; }),
      text.end());
  if (text.ends_with(' ')) text.pop_back();
  return text;
}

}  // namespace

SpellWording::SpellWording(const Phrasebook& book, const Content& content, const Spell& spell, Roles roles)
    : book_(book), content_(content), spell_(spell), roles_(std::move(roles)) {}

std::string SpellWording::effects() const {
  Phrases clauses;
  std::string lastNamed;
  if (roles_.trigger == Trigger::Dying || roles_.trigger == Trigger::AllyDying) {
    clauses.push_back(book_.say(codeFor("spared", triggerIds, *roles_.trigger)));
    lastNamed = roles_.target;
  }
  for (const Effect& effect : spell_.effects) {
    const std::string code = codeOf("do", effect);
    const std::string role = book_.uses(code, "who") || book_.uses(code, "to") ? roleOf(effect.whom) : "";
    const bool isRepeated = role == lastNamed && book_.has("pronoun-who-" + role);
    clauses.push_back(qualified(isRepeated ? phraseWithPronoun(effect) : phrase("do", effect), effect));
    lastNamed = role;
  }
  return book_.join(clauses, "list", "list-end");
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
  return book_.say("when", {{"when", when}, {"effects", effects()}});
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
    if (effect.bonus.amount > 0) {
      key = book_.count(codeFor("key-against", conditionIds, effect.bonus.against), effect.bonus.amount,
                        {{"key", key}});
    }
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

std::string SpellWording::roleOf(Whom whom) const {
  if (whom == Whom::Caster) return roles_.caster;
  if (whom == Whom::Target) return roles_.target;
  if (whom == Whom::Foes && spell_.area.shape == Shape::Single) return "foe-aimed";
  return std::string(whomIds[static_cast<size_t>(whom)]);
}

std::string SpellWording::subject(const std::string& prefix, Whom whom) const {
  const std::string code = prefix + '-' + roleOf(whom);
  if (!isRoundCaster() || (whom != Whom::Foes && whom != Whom::Allies)) return book_.say(code);
  return book_.count(code + "-near", spell_.area.size, {{"self", subject(prefix, Whom::Caster)}});
}

std::string SpellWording::codeOf(const std::string& prefix, const Effect& effect) const {
  std::string code = codeFor(prefix, verbIds, effect.verb);
  if (effect.verb == Verb::Give) code = codeFor(code, statusIds, effect.status);
  if (effect.verb == Verb::Cover && prefix == "do") code = codeFor(code, terrainIds, effect.terrain);
  if (effect.verb == Verb::Cancel && roles_.trigger == Trigger::Attacked) code = prefix + "-dodge";
  return roleOf(effect.whom) == roles_.caster && book_.has(code + "-own") ? code + "-own" : code;
}

std::string SpellWording::phrase(const std::string& prefix, const Effect& effect,
                                 const std::optional<std::string>& standIn) const {
  const std::string status = book_.say(codeFor("status", statusIds, effect.status));
  return book_.count(codeOf(prefix, effect), effect.amount,
                     {{"who", standIn.value_or(subject("who", effect.whom))},
                      {"to", standIn.value_or(subject("to", effect.whom))},
                      {"where", book_.say(codeFor("where", whomIds, effect.whom))},
                      {"status", prefix == "do" ? status : uncapitalised(status)},
                      {"terrain", uncapitalised(book_.say(codeFor("terrain", terrainIds, effect.terrain)))},
                      {"figure", uncapitalised(book_.pick(content_.profile(effect.figure).name))}});
}

// English puts the pronoun in the noun's place, and French before the verb: the entry "again" chooses.
std::string SpellWording::phraseWithPronoun(const Effect& effect) const {
  const bool isDirect = book_.uses(codeOf("do", effect), "who");
  const std::string pronoun = book_.say((isDirect ? "pronoun-who-" : "pronoun-to-") + roleOf(effect.whom));
  const std::string without = withoutSpareSpaces(phrase("do", effect, ""));
  const bool elides =
      isDirect && (!spreads(effect) || roleOf(effect.whom) == "foe-aimed") && startsWithVowel(without);
  return book_.say(elides ? "again-elided" : "again",
                   {{"pronoun", pronoun}, {"without", without}, {"with", phrase("do", effect, pronoun)}});
}

std::string SpellWording::qualified(std::string text, const Effect& effect) const {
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
