#pragma once

#include "games/gardiens/bots/habits.hpp"

namespace recre::gardiens {

// The game must have an offer.
BlessingKind chooseBlessing(const Game& game, Habits::Skill skill);

}  // namespace recre::gardiens
