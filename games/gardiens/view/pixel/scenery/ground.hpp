// Paints the land itself: grass, road, banks and cliffs. Water is left for the renderer to move.
#pragma once

#include "engine/gfx/rect.hpp"
#include "games/gardiens/view/landscape/landscape.hpp"
#include "games/gardiens/view/pixel/scenery/soils.hpp"

namespace recre::gardiens::pixel {

// Land is opaque. In water, alpha is the distance to the shore, in these steps to a pixel.
inline constexpr int shoreStepsPerPixel = 8;

// A pixel depends on its place alone, whatever `area` it is painted with.
Image paintGround(const Landscape& landscape, const Recipes& textures, gfx::Rect area);

}  // namespace recre::gardiens::pixel
