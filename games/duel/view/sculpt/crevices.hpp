#pragma once

#include "engine/gfx/model/geometry.hpp"

namespace recre::duel::sculpt {

// Raises each vertex's `occlusion` by how much surface stands just before it, where a painter's wash would
// gather. `model` is in the sculptor's units.
void markCrevices(gfx::Geometry& model);

}  // namespace recre::duel::sculpt
