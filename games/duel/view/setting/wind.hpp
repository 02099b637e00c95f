// The one wind that rain, smoke, flames, leaves and banners all read.
#pragma once

#include <glm/vec3.hpp>

#include "games/duel/view/kit/look.hpp"

namespace recre::duel {

// In cells a second, at full strength and between two gusts.
inline constexpr float strongestWind = 4;

// Level, in cells a second. Gusts swell it and swing it, slowly.
glm::vec3 windAt(const Weather& weather, double seconds);

}  // namespace recre::duel
