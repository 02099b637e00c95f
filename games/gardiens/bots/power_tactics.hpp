// When and where a simulated player uses the castle's powers.
#pragma once

#include "games/gardiens/bots/habits.hpp"
#include "games/gardiens/bots/seat.hpp"

namespace recre::gardiens {

void usePowers(Seat& seat, Habits::Skill skill);

}  // namespace recre::gardiens
