// Paints the ground from its recipes, without GL. A pixel depends on its place alone, so a patch painted
// again equals that part of the whole.
#pragma once

#include "engine/core/image.hpp"
#include "engine/gfx/rect.hpp"
#include "games/gardiens/view/cartoon/paint/survey.hpp"

namespace recre::gardiens::cartoon {

inline constexpr int usualPixelsPerCell = 40;

// `patch` is in pixels from the level's origin. `pixelsPerCell` is a multiple of 8.
Image paintPatch(const Recipes& recipes, const Survey& survey, gfx::Rect patch,
                 int pixelsPerCell = usualPixelsPerCell);

// The play area, with 14 cells more on each side and 12 above and below: 2080 × 1520 for a usual level.
Image paintGround(const Recipes& recipes, const Landscape& landscape, std::span<const Prop> props);

// All that the earth under a pedestal at `place` may touch.
Area earthAround(const Recipes& recipes, Vec2 place);

// 6.4 × 6.4 cells of one ground on the grass.
Image paintSwatch(const Recipes& recipes, Ground ground);

// The same, transparent but for what is well inside that ground.
Image paintSwatchInside(const Recipes& recipes, Ground ground);

}  // namespace recre::gardiens::cartoon
