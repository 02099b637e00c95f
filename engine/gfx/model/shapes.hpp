// White shapes to build models from. Those without a size fill the cube from -0.5 to 0.5.
#pragma once

#include <vector>

#include "engine/gfx/model/geometry.hpp"

namespace recre::gfx {

// Faces +Z, with uv (0, 0) at its top left. 2 triangles.
Geometry square();

// 12 triangles; each face has the uv of a square.
Geometry cube();

// From a ball (`roundness` 1) towards a cube (0). 12 × cuts² triangles.
Geometry roundedCube(float roundness, int cuts);

// sides × (sides − 2) triangles, for an even number of sides.
Geometry sphere(int sides);

// A profile of (radius, height), from the bottom up, turned about Y. A radius of 0 closes an end, and a
// point given twice makes a crease.
Geometry lathe(const std::vector<glm::vec2>& profile, int sides);

Geometry cylinder(int sides);
Geometry cone(int sides);

struct TubePoint {
  glm::vec3 at{};
  float radius = 0;  // 0 closes an end.
};

// Round, along two points or more: a tail, a horn, a branch.
Geometry tube(const std::vector<TubePoint>& spine, int sides);

// An anticlockwise outline in XY, thick along Z. Its first point must see all the others.
Geometry slab(const std::vector<glm::vec2>& outline, float thickness);

}  // namespace recre::gfx
