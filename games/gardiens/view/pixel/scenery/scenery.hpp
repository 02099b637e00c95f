// Puts on the stage all that stands on the land and takes no part in the game.
#pragma once

#include <vector>

#include "games/gardiens/view/landscape/props.hpp"
#include "games/gardiens/view/pixel/sky.hpp"
#include "games/gardiens/view/pixel/stage.hpp"

namespace recre::gardiens::pixel {

// Lanterns and windows are lit.
inline bool isDark(const Sky& sky) { return sky.lights >= 0.15; }

Sprite spriteOf(Stage& stage, const Prop& prop, int lean, bool isDark);

void putProps(Stage& stage, const std::vector<Prop>& props, const Sky& sky, double seconds);
void putLanterns(Stage& stage, const Level& level, const Sky& sky);

}  // namespace recre::gardiens::pixel
