// The stones that guardians stand on, and the "+" that invites one.
#pragma once

#include "games/gardiens/view/pixel/stage.hpp"
#include "games/gardiens/view/style.hpp"

namespace recre::gardiens::pixel {

void putPedestals(Stage& stage, const Frame& frame);

}  // namespace recre::gardiens::pixel
