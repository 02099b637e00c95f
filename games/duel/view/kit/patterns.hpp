// What each stuff is like close up, in each style: weave and grain, flat marks, dabs, nothing, felt and
// beech.
#pragma once

#include <vector>

#include "engine/core/image.hpp"
#include "games/duel/view/kit/look.hpp"

namespace recre::duel {

// After those of `Stuff`. Its red and green are two clouds, its blue is fine, and its alpha runs in streaks.
inline constexpr size_t noiseLayer = 12;

// Tiles two cells wide, in the order of `Stuff`. Red is the tone, green and blue the slope, and alpha the
// roughness, or in a painting the warmth. A half is neutral.
std::vector<Image> patternsOf(Style style);

}  // namespace recre::duel
