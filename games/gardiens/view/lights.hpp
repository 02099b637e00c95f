// The lights of a game, the same for every style.
#pragma once

#include <vector>

#include "games/gardiens/view/light.hpp"
#include "games/gardiens/view/look.hpp"
#include "games/gardiens/view/style.hpp"

namespace recre::gardiens {

// Appends those that burn (lanterns, the gate, flames, shots, lava) and the flares of recent events.
void listLights(const Frame& frame, const Looks& looks, std::vector<Light>& lights);

}  // namespace recre::gardiens
