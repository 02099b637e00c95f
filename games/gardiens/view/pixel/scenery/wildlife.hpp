// Birds, butterflies, ducks, falling leaves and fireflies. Where each is depends on the time alone.
#pragma once

#include <vector>

#include "games/gardiens/view/landscape/props.hpp"
#include "games/gardiens/view/pixel/sky.hpp"
#include "games/gardiens/view/pixel/stage.hpp"

namespace recre::gardiens::pixel {

void putWildlife(Stage& stage, const Landscape& landscape, const std::vector<Prop>& props, const Sky& sky,
                 double seconds, uint32_t seed);

}  // namespace recre::gardiens::pixel
