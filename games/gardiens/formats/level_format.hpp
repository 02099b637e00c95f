// The format of a level file, which a recording also holds.
#pragma once

#include "engine/core/field.hpp"
#include "games/gardiens/rules/level.hpp"

namespace recre::gardiens {

// Reads the fields and refuses what could not be played.
void describeLevel(Field root, Level& out, const Numbers& numbers);

// Points out what would play badly, such as a pedestal on the path. It skips the parts in error.
void adviseOnLevel(Field root, const Level& level, const Numbers& numbers);

}  // namespace recre::gardiens
