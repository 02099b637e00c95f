// What the player points at: ranges, the selection, and where a power or the hero would go.
#pragma once

#include "games/gardiens/view/pixel/stage.hpp"
#include "games/gardiens/view/style.hpp"

namespace recre::gardiens::pixel {

void putOverlays(Stage& stage, const Frame& frame);

}  // namespace recre::gardiens::pixel
