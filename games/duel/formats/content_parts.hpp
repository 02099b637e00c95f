// One description for each data file. Each needs what those before it have read.
#pragma once

#include "engine/core/field.hpp"
#include "games/duel/rules/content.hpp"

namespace recre::duel {

void describeNumbers(Field root, Content& out);
void describeCards(Field root, Content& out);
void describeFigures(Field root, Content& out);

}  // namespace recre::duel
