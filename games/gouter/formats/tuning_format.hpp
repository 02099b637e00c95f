// The fields of tuning.json and of each character's "kit", with their ranges.
#pragma once

#include "engine/core/field.hpp"
#include "games/gouter/rules/content.hpp"
#include "games/gouter/rules/tuning.hpp"

namespace recre::gouter {

void describeTuning(Field root, Tuning& out);
void describeKit(Field field, Character character, Tuning& out);

}  // namespace recre::gouter
