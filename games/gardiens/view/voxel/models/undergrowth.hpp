// Stones, crystals, dead wood and small plants.
#pragma once

#include "games/gardiens/view/landscape/props.hpp"
#include "games/gardiens/view/voxel/models/model.hpp"

namespace recre::gardiens::voxel {

// For the kinds from `Boulder` to `Lily`.
Model undergrowthOf(const Prop& prop, glm::vec3 foot);

}  // namespace recre::gardiens::voxel
