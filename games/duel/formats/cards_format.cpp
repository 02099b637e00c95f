#include <algorithm>
#include <map>
#include <string>
#include <vector>

#include "games/duel/formats/content_format.hpp"
#include "games/duel/formats/content_parts.hpp"
#include "games/duel/formats/spell_format.hpp"

namespace recre::duel {
namespace {

constexpr std::array reactionTriggers = {Trigger::Attacked,  Trigger::Hurt,   Trigger::Dying,
                                         Trigger::AllyDying, Trigger::Fallen, Trigger::FoeCasts};

// All that a card is, less its name and its numbers.
std::vector<int> outlineOf(const Card& card) {
  std::vector<int> outline;
  const auto add = [&](auto... values) { (outline.push_back(static_cast<int>(values)), ...); };
  add(card.family, card.isHidden, card.isOmen, card.watch.trigger, card.watch.condition,
      card.spell.area.shape, card.aims.size());
  for (const Aim& aim : card.aims) add(aim.mark, aim.needsSight, aim.isStraight);
  for (const Effect& effect : card.spell.effects) {
    add(effect.verb, effect.whom, effect.status, effect.terrain, effect.figure, effect.bonus.against,
        effect.pierces, effect.passesLimit);
  }
  return outline;
}

void checkAims(Field field, const Card& card) {
  const auto aimsOnlyAt = [&](Mark mark) { return card.aims.size() == 1 && card.aims[0].mark == mark; };
  if (card.family == Family::Trap && !aimsOnlyAt(Mark::Vacant)) return field.fail("trap-needs-vacant");
  if (card.isOmen && !aimsOnlyAt(Mark::Cell)) return field.fail("omen-needs-cell");
  const auto travels = [](const Effect& effect) {
    return effect.verb == Verb::Teleport || effect.verb == Verb::Fly || effect.verb == Verb::Swap;
  };
  if (card.aims.size() == 2 && std::none_of(card.spell.effects.begin(), card.spell.effects.end(), travels)) {
    field.fail("unused-second-aim");
  }
}

void describeCard(Field field, Card& out) {
  field["name"].text(out.name, 40);
  field["family"].choice(out.family, familyIds);
  field["cost"].integer(out.cost, {1, 6});
  if (!field["family"].isSound()) return field.skipRest();
  out.aims = {Aim{}};
  SpellPlace place;
  if (out.family == Family::Reaction) {
    describeWatch(field["when"], out.watch, reactionTriggers);
    place.trigger = out.watch.trigger;
  } else {
    if (field.optional("aims").isPresent()) field["aims"].list(out.aims, {1, 2}, describeAim);
    field.optional(out.family == Family::Trap ? "hidden" : "omen")
        .flag(out.family == Family::Trap ? out.isHidden : out.isOmen);
    if (out.family != Family::Trap && !out.isOmen) place.aims = out.aims;
  }
  describeSpell(field, out.spell, place);
  if (field.isSound()) checkAims(field.optional("aims"), out);
}

// The id of the first card of each family and outline.
using Outlines = std::map<std::pair<Family, std::vector<int>>, std::string>;

void compareWithEarlier(Field field, const Card& card, const std::vector<Card>& earlier, Outlines& outlines) {
  const auto secret =
      std::find_if(earlier.begin(), earlier.end(), [](const Card& other) { return other.isSecret(); });
  if (card.isSecret() && secret != earlier.end() && secret->cost != card.cost) {
    field["cost"].fail("secret-cost", {{"expected", std::to_string(secret->cost)}, {"other", secret->id}});
  }
  const auto [first, isNew] = outlines.try_emplace({card.family, outlineOf(card)}, card.id);
  if (!isNew) field.advise("twin-card", {{"other", first->second}});
}

bool isPlainId(const std::string& id) {
  return !id.empty() && id.size() <= 48 &&
         id.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789-_") == std::string::npos;
}

}  // namespace

void describeCards(Field root, Content& out) {
  if (root.formatVersion(contentFormat) > contentFormat) return root.skipRest();
  Outlines outlines;
  root["cards"].entries({1, maxCards}, [&](const std::string& id, Field field) {
    if (!isPlainId(id)) field.fail("not-id", {{"found", printable(id)}});
    Card card = {.id = id};
    describeCard(field, card);
    if (field.isSound()) compareWithEarlier(field, card, out.cards, outlines);
    out.cards.push_back(std::move(card));
  });
}

}  // namespace recre::duel
