// The parts that cards, blows and talents share.
#pragma once

#include <optional>
#include <span>

#include "engine/core/field.hpp"
#include "games/duel/rules/spell.hpp"

namespace recre::duel {

// Where a spell is written decides which effects make sense in it.
struct SpellPlace {
  std::span<const Aim> aims;  // Of a card that acts at once; otherwise empty.
  std::optional<Trigger> trigger;
};

// Reads the fields "area" and "effects" of `holder`.
void describeSpell(Field holder, Spell& out, const SpellPlace& place);
void describeAim(Field field, Aim& out);
void describeBonus(Field field, Bonus& out);
void describeWatch(Field field, Watch& out, std::span<const Trigger> allowed);

}  // namespace recre::duel
