#pragma once

#include "engine/gfx/model/geometry.hpp"

namespace recre::gfx {

// Each triangle that casts a shadow gets its own corners and a flat normal. The others are left out.
Geometry faceted(const Geometry& smooth);

}  // namespace recre::gfx
