// What people have built in the landscape.
#pragma once

#include "games/gardiens/view/landscape/props.hpp"
#include "games/gardiens/view/voxel/models/model.hpp"

namespace recre::gardiens::voxel {

// For the kinds from `Fence` on. `foot` is the middle of the ground it covers.
Model buildingOf(const Prop& prop, glm::vec3 foot);

}  // namespace recre::gardiens::voxel
