// What stands along the road.
#pragma once

#include "games/gardiens/view/landscape/landscape.hpp"
#include "games/gardiens/view/voxel/models/model.hpp"

namespace recre::gardiens::voxel {

// Where the monsters come from, across the start of their path.
Model portalOf(const Level& level);

// The portal is often out of the picture, so two of these flank the road at its threshold.
Model obeliskOf(glm::vec3 foot, float height);

// How far along the path the play area begins.
double thresholdOf(const Landscape& landscape);

Model lanternOf(glm::vec3 foot);

// On both sides of each bridge.
Model railingsOf(const Landscape& landscape);

// With its foot at the origin.
Model pedestalStone();

}  // namespace recre::gardiens::voxel
