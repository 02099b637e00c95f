// Trees and bushes.
#pragma once

#include "games/gardiens/view/landscape/props.hpp"
#include "games/gardiens/view/voxel/models/model.hpp"

namespace recre::gardiens::voxel {

constexpr Stuff leavesOf(Foliage foliage) {
  return static_cast<Stuff>(static_cast<int>(Stuff::GreenLeaves) + static_cast<int>(foliage));
}

Model bushOf(const Prop& prop, glm::vec3 foot);

// Block by block.
Model treeOf(const Prop& prop, glm::vec3 foot);

// The same outline in a few boxes, for the distance and for economy.
Model plainTreeOf(const Prop& prop, glm::vec3 foot);

}  // namespace recre::gardiens::voxel
