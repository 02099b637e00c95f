// A position as data, for the lessons of the guided duel. docs/duel/cards.md describes it.
#pragma once

#include "engine/core/field.hpp"
#include "games/duel/rules/opening.hpp"

namespace recre::duel {

// When the field is sound, `startRound` takes the opening.
void describeOpening(Field field, Opening& out, const Content& content);

}  // namespace recre::duel
