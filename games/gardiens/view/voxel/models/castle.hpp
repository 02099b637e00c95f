#pragma once

#include "games/gardiens/rules/level.hpp"
#include "games/gardiens/view/voxel/models/model.hpp"

namespace recre::gardiens::voxel {

// One building, with its gate on the side that the path arrives at.
Model castleOf(const Level& level);

}  // namespace recre::gardiens::voxel
