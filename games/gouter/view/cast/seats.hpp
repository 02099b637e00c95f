// What tells players apart.
#pragma once

#include "games/gouter/rules/input.hpp"
#include "games/gouter/view/pen/stickers.hpp"

namespace recre::gouter {

// A shape about 20 px wide in the seat's colour.
Sketch badgeOf(Seat seat);

}  // namespace recre::gouter
