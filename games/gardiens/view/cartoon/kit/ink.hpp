// Outlines for a camera that never turns: a ribbon along each silhouette, which the renderer keeps at
// an even width in pixels. It takes far fewer triangles than a swollen copy.
#pragma once

#include <span>

#include "engine/gfx/model/geometry.hpp"

namespace recre::gardiens::cartoon {

// The dark line that goes with a colour.
Color inkFor(Color paint);

// `vertex` as a point of an outline, pushed `outward` in the picture by `width` lines.
gfx::Vertex inkedOutward(gfx::Vertex vertex, glm::vec2 outward, float width);

// Adds to `whole` the outline of `triangles`, which all face the eye.
void addOutline(gfx::Geometry& whole, std::span<const uint32_t> triangles, float width);

}  // namespace recre::gardiens::cartoon
