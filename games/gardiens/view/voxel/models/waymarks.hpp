// What stands along the road.
#pragma once

#include "games/gardiens/view/landscape/landscape.hpp"
#include "games/gardiens/view/voxel/models/model.hpp"

namespace recre::gardiens::voxel {

// Where the monsters come from, across the start of their path.
Model portalOf(const Level& level);

Model lanternOf(glm::vec3 foot);

// On both sides of each bridge.
Model railingsOf(const Landscape& landscape);

// With its foot at the origin.
Model pedestalStone();

}  // namespace recre::gardiens::voxel
