#include "games/duel/formats/wording.hpp"

#include "engine/core/lists.hpp"
#include "games/duel/formats/spell_wording.hpp"
#include "games/duel/rules/round.hpp"

namespace recre::duel {
namespace {

int numberBehind(const Numbers& numbers, Status status) {
  switch (status) {
    case Status::Shielded: return numbers.maxShield;
    case Status::Armoured: return numbers.armourDefence;
    case Status::Empowered: return numbers.empoweredDamage;
    case Status::Hasted: return numbers.hastedStride;
    case Status::Regenerating: return numbers.regeneration;
    case Status::Burning: return numbers.burnDamage;
    case Status::Poisoned: return numbers.poisonDamage;
    case Status::Weakened: return numbers.weakenedDamage;
    default: return 0;
  }
}

int numberBehind(const Numbers& numbers, Terrain terrain) {
  switch (terrain) {
    case Terrain::Fire: return numbers.fireDamage;
    case Terrain::Brambles: return numbers.brambleDamage;
    case Terrain::Spores: return numbers.sporeTurns;
    case Terrain::Chasm: return numbers.chasmDamage;
    default: return 0;
  }
}

std::string aboutStatus(const Phrasebook& book, const Numbers& numbers, Status status) {
  return book.count(codeFor("about", statusIds, status), numberBehind(numbers, status));
}

std::string aboutTerrain(const Phrasebook& book, const Numbers& numbers, Terrain terrain) {
  return book.count(codeFor("about", terrainIds, terrain), numberBehind(numbers, terrain));
}

std::string aboutRaisedCell(const Phrasebook& book, const Numbers& numbers) {
  return book.say("about-raised", {{"defence", std::to_string(numbers.raisedDefence)},
                                   {"range", std::to_string(numbers.raisedRange)},
                                   {"stride", std::to_string(numbers.raisedStride)},
                                   {"cost", std::to_string(numbers.climbCost)}});
}

std::string talentText(const Phrasebook& book, const Content& content, const Talent& talent) {
  Phrases phrases;
  const auto add = [&](const std::string& code, int amount, const Parameters& parameters = {}) {
    if (amount > 0) phrases.push_back(book.count("talent-" + code, amount, parameters));
  };
  add("reserve", talent.reserve > 0 ? content.numbers.reserve + talent.reserve : 0);
  add("range", talent.range);
  add("defence", talent.defence);
  add("damage", talent.damage.amount,
      {{"against", book.say(codeFor("against", conditionIds, talent.damage.against))}});
  add("trap-damage", talent.trapDamage);
  add("boon-turns", talent.boonTurns);
  add("familiar-life", talent.familiarLife);
  if (talent.home != Terrain::None)
    add("home", 1, {{"terrain", book.say(codeFor("terrain", terrainIds, talent.home))}});
  if (talent.flies) add("flies", 1);
  if (talent.isSteadfast) add("steadfast", 1);
  if (talent.seesAll) add("sees-all", 1);
  if (const auto& reflex = talent.reflex) {
    const Trigger trigger = reflex->watch.trigger;
    const SpellWording spell(book, content, reflex->spell,
                             {trigger == Trigger::Plays ? "target" : "bearer", "bearer", trigger});
    phrases.insert(phrases.end(), {spell.upon(reflex->watch), spell.area()});
  }
  return sentencesOf(phrases);
}

std::string blowText(const Phrasebook& book, const Content& content, const std::optional<Blow>& blow) {
  if (!blow) return "";
  const SpellWording spell(book, content, blow->spell, {.caster = "bearer"});
  return sentencesOf({book.say("blow", {{"cost", std::to_string(content.numbers.blowCost)},
                                        {"reach", book.count("reach", blow->range)},
                                        {"effects", spell.effects()}}),
                      spell.area()});
}

std::string aboutFigure(const Phrasebook& book, const Content& content, const Effect& effect) {
  const Profile& profile = content.profile(effect.figure);
  const char* formCode = profile.isCurse ? "about-curse" : "about-form";
  std::string text = book.count(effect.verb == Verb::Summon ? "about-familiar" : formCode, profile.stride,
                                {{"life", std::to_string(profile.life)}});
  for (const std::string& more :
       {blowText(book, content, profile.blow), talentText(book, content, profile.talent)}) {
    if (!more.empty()) text += ' ' + more;
  }
  return text;
}

// Explains the term that an effect brings in, if any.
std::string noteOn(const Phrasebook& book, const Content& content, const Effect& effect) {
  const Numbers& numbers = content.numbers;
  const auto note = [&](const std::string& term, const std::string& text) {
    return book.say("note", {{"term", term}, {"text", uncapitalised(text)}});
  };
  switch (effect.verb) {
    case Verb::Give:
      return note(book.say(codeFor("status", statusIds, effect.status)),
                  aboutStatus(book, numbers, effect.status));
    case Verb::Cover:
      return note(book.say(codeFor("terrain", terrainIds, effect.terrain)),
                  aboutTerrain(book, numbers, effect.terrain));
    case Verb::Raise: return note(book.say("terrain-raised"), aboutRaisedCell(book, numbers));
    case Verb::Push: return note(book.say("term-push"), book.count("about-push", numbers.collisionDamage));
    case Verb::Summon:
    case Verb::Transform:
      return note(book.pick(content.profile(effect.figure).name), aboutFigure(book, content, effect));
    default: return "";
  }
}

Roles rolesIn(const Card& card) {
  if (card.family == Family::Trap) return {.target = "victim"};
  if (card.family == Family::Reaction) {
    return {.target = card.watch.trigger == Trigger::AllyDying ? "saved" : "caster",
            .trigger = card.watch.trigger};
  }
  const Mark mark = card.aims.front().mark;
  if (mark == Mark::Self) return {.target = "caster"};
  return {.target = mark == Mark::Cell && card.spell.area.shape != Shape::Single ? "centre" : "target"};
}

std::string targetText(const Phrasebook& book, const Card& card) {
  Phrases aims;
  for (const Aim& aim : card.aims) {
    std::string text = book.say(codeFor("aim", markIds, aim.mark),
                                {{"reach", book.count(aims.empty() ? "reach" : "reach-second", aim.range)}});
    if (aim.isStraight) text = book.say("aim-straight", {{"aim", text}});
    if (!aim.needsSight) text = book.say("aim-blind", {{"aim", text}});
    aims.push_back(text);
  }
  return capitalised(book.join(aims, "then", "then"));
}

std::string rulesText(const Phrasebook& book, const Content& content, const Card& card) {
  const SpellWording spell(book, content, card.spell, rolesIn(card));
  Phrases phrases;
  if (card.family == Family::Trap) {
    phrases = {card.isHidden ? book.say("hidden") : "", spell.upon(book.say("when-trap"))};
  } else if (card.family == Family::Reaction) {
    phrases = {spell.upon(card.watch)};
  } else {
    phrases = {card.isOmen ? spell.upon(book.say("when-omen")) : spell.effects()};
  }
  phrases.push_back(spell.area());
  return sentencesOf(phrases);
}

std::string keyText(const Phrasebook& book, const Content& content, const Card& card) {
  std::string key = SpellWording(book, content, card.spell, rolesIn(card)).keyPhrase();
  if (card.isHidden) key = book.say("key-hidden", {{"key", key}});
  if (card.isOmen) key = book.say("key-omen", {{"key", key}});
  if (card.family == Family::Reaction)
    key = book.say(codeFor("key", triggerIds, card.watch.trigger), {{"key", key}});
  return capitalised(key);
}

}  // namespace

CardText wordCard(const Catalogue& words, const Content& content, const Card& card) {
  CardText text = {
      .keyPhrase =
          inBothLanguages(words, [&](const Phrasebook& book) { return keyText(book, content, card); }),
      .target = inBothLanguages(words, [&](const Phrasebook& book) { return targetText(book, card); }),
      .rules =
          inBothLanguages(words, [&](const Phrasebook& book) { return rulesText(book, content, card); })};
  if (card.family == Family::Trap || card.family == Family::Reaction) {
    text.notes.push_back(inBothLanguages(
        words, [&](const Phrasebook& book) { return book.say(codeFor("note", familyIds, card.family)); }));
  }
  for (const Effect& effect : card.spell.effects) {
    const Text note =
        inBothLanguages(words, [&](const Phrasebook& book) { return noteOn(book, content, effect); });
    const bool isNew = !isAmong(note, text.notes);
    if (!note.fr.empty() && isNew) text.notes.push_back(note);
  }
  return text;
}

ProfileText wordProfile(const Catalogue& words, const Content& content, const Profile& profile) {
  return {
      inBothLanguages(words,
                      [&](const Phrasebook& book) { return talentText(book, content, profile.talent); }),
      inBothLanguages(words, [&](const Phrasebook& book) { return blowText(book, content, profile.blow); })};
}

Text wordStatus(const Catalogue& words, const Content& content, Status status) {
  return inBothLanguages(words,
                         [&](const Phrasebook& book) { return aboutStatus(book, content.numbers, status); });
}

Text wordTerrain(const Catalogue& words, const Content& content, Terrain terrain) {
  return inBothLanguages(
      words, [&](const Phrasebook& book) { return aboutTerrain(book, content.numbers, terrain); });
}

Text wordRaisedCell(const Catalogue& words, const Content& content) {
  return inBothLanguages(words,
                         [&](const Phrasebook& book) { return aboutRaisedCell(book, content.numbers); });
}

Text wordRefusal(const Catalogue& words, Refusal refusal) {
  return inBothLanguages(words, [&](const Phrasebook& book) {
    return book.say(codeFor("refusal", refusalIds, refusal), {{"minSize", std::to_string(minBoardSize)},
                                                              {"maxSize", std::to_string(maxBoardSize)},
                                                              {"maxTeam", std::to_string(maxTeam)}});
  });
}

}  // namespace recre::duel
