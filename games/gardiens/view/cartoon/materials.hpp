// The three programs of the cartoon land.
#pragma once

#include "engine/gfx/scene/material.hpp"

namespace recre::gardiens::cartoon {

// For models (kit/model.hpp). It needs `patterns`.
gfx::MaterialSpec sceneryMaterial();

// It needs `canvas`, and `canvasArea`: the least X and Z that it covers, then its size.
gfx::MaterialSpec groundMaterial();

// It needs `shallows` and `depths`.
gfx::MaterialSpec waterMaterial();

}  // namespace recre::gardiens::cartoon
