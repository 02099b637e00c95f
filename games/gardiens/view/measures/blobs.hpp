// Groups of touching pixels.
#pragma once

#include <functional>
#include <vector>

#include <glm/vec2.hpp>

#include "engine/gfx/rect.hpp"

namespace recre::gardiens {

using Blob = std::vector<glm::ivec2>;

// Those of `area` for which `belongs` holds. Pixels touch by a side or a corner.
std::vector<Blob> blobsIn(gfx::Rect area, const std::function<bool(int x, int y)>& belongs);

}  // namespace recre::gardiens
