// A 3D style: a land of its era, the actors on it, and the game's lights.
#pragma once

#include "games/gardiens/view/solid/land.hpp"

namespace recre::gardiens::solid {

std::unique_ptr<Style> makeSolidStyle(const Commission& commission, std::unique_ptr<Land> land);

}  // namespace recre::gardiens::solid
