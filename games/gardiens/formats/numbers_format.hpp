// The format of numbers.json, which a recording also holds.
#pragma once

#include "engine/core/field.hpp"
#include "games/gardiens/rules/numbers.hpp"

namespace recre::gardiens {

// The ranges that the characters' numbers and the arena's have in common.
constexpr Range reachRange = {0, 20, Unit::Cells};
constexpr Range durationRange = {0.05, 60, Unit::Seconds};

void describeNumbers(Field root, Numbers& out);

// The part that only arenas use. Guardians and monsters must have been read.
void describeArenaNumbers(Field root, Numbers& out);

}  // namespace recre::gardiens
