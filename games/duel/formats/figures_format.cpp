#include <algorithm>
#include <string>
#include <vector>

#include "games/duel/formats/content_format.hpp"
#include "games/duel/formats/content_parts.hpp"
#include "games/duel/formats/references.hpp"
#include "games/duel/formats/spell_format.hpp"

namespace recre::duel {
namespace {

constexpr std::array talentTriggers = {Trigger::Hurt, Trigger::Fallen, Trigger::TurnBegins, Trigger::Plays,
                                       Trigger::OtherFalls};
constexpr Range figureLife = {1, 40, Unit::Life};

void describeTalent(Field field, Talent& out) {
  constexpr Range extra = {0, 5};
  field["name"].text(out.name, 40);
  field.optional("reserve").integer(out.reserve, extra);
  field.optional("range").integer(out.range, extra);
  field.optional("defence").integer(out.defence, extra);
  field.optional("trapDamage").integer(out.trapDamage, extra);
  field.optional("boonTurns").integer(out.boonTurns, extra);
  field.optional("familiarLife").integer(out.familiarLife, extra);
  // Nobody is at home in a chasm, which comes last.
  field.optional("home").choice(out.home, Names(terrainIds).first(terrainIds.size() - 1));
  field.optional("flies").flag(out.flies);
  field.optional("steadfast").flag(out.isSteadfast);
  field.optional("seesAll").flag(out.seesAll);
  if (field.optional("damage").isPresent()) describeBonus(field["damage"], out.damage);
  field.optional("reflex").maybe(out.reflex, [](Field holder, Reflex& reflex) {
    describeWatch(holder["when"], reflex.watch, talentTriggers);
    describeSpell(holder, reflex.spell, {.trigger = reflex.watch.trigger});
  });
}

void describeProfile(Field field, Profile& out) {
  field["name"].text(out.name, 40);
  field.optional("advice").text(out.advice, 200);
  field["stride"].integer(out.stride, {1, 4, Unit::Cells});
  if (field.optional("talent").isPresent()) describeTalent(field["talent"], out.talent);
  field.optional("blow").maybe(out.blow, [](Field holder, Blow& blow) {
    holder["range"].integer(blow.range, {1, 6, Unit::Cells});
    describeSpell(holder, blow.spell, {});
  });
}

Profile& profileNamed(Content& content, std::string_view id) {
  const auto* found = std::find(figureIds.begin(), figureIds.end(), id);
  return content.profiles[static_cast<size_t>(found - figureIds.begin())];
}

void describeSorcerer(const std::string& id, Field field, Content& content) {
  const auto found = std::find(sorcererIds.begin(), sorcererIds.end(), id);
  if (found == sorcererIds.end()) return field.failAsUnknown(id, sorcererIds);
  content.grimoire.push_back(static_cast<Figure>(found - sorcererIds.begin()));
  Profile& out = profileNamed(content, id);
  describeProfile(field, out);
  field["title"].text(out.title, 40);
  field["life"].integer(out.life, figureLife);
  field["deck"].list(out.deck, {static_cast<size_t>(content.numbers.startingCards), maxDeck},
                     [&](Field item, CardId& card) { describeCardId(item, card, content); });
}

void adviseOnUnusedCards(Field sorcerers, const Content& content) {
  std::vector<bool> isUsed(content.cards.size());
  for (const Profile& profile : content.profiles) {
    for (const CardId card : profile.deck) isUsed[static_cast<size_t>(card)] = true;
  }
  for (size_t index = 0; index < isUsed.size(); ++index) {
    if (!isUsed[index]) sorcerers.advise("unused-card", {{"card", content.cards[index].id}});
  }
}

}  // namespace

void describeFigures(Field root, Content& out) {
  if (root.formatVersion(contentFormat) > contentFormat) return root.skipRest();
  root["sorcerers"].entries({2, sorcererCount},
                            [&](const std::string& id, Field field) { describeSorcerer(id, field, out); });
  for (const std::string_view id : familiarIds) {
    describeProfile(root["familiars"][id], profileNamed(out, id));
    root["familiars"][id]["life"].integer(profileNamed(out, id).life, figureLife);
  }
  for (const std::string_view id : formIds) {
    describeProfile(root["forms"][id], profileNamed(out, id));
    root["forms"][id].optional("curse").flag(profileNamed(out, id).isCurse);
  }
  if (root.isSound()) adviseOnUnusedCards(root["sorcerers"], out);
}

}  // namespace recre::duel
