// The shape that a level gives to each ground, as the distance to it.
#pragma once

#include <span>

#include "games/gardiens/view/cartoon/paint/grid.hpp"
#include "games/gardiens/view/cartoon/paint/recipes.hpp"
#include "games/gardiens/view/landscape/props.hpp"

namespace recre::gardiens::cartoon {

// No layer paints farther than this from its shape, in cells.
inline constexpr double farthestReach = 2;

struct Survey {
  uint32_t seed = 0;
  std::array<Grid, groundNames.size()> shapes;  // By `Ground`; empty for one that the level lacks.
};

// Enough to paint `area`, with earth under the first `pedestalsAwake`.
Survey surveyOf(const Landscape& landscape, std::span<const Prop> props, const Area& area,
                int pedestalsAwake);

// Where the road comes into the play area, in cells along it.
double entranceOf(const Landscape& landscape);

// One ground alone on the grass, in a typical shape round the middle of `area`.
Survey sampleOf(Ground ground, const Area& area);

}  // namespace recre::gardiens::cartoon
