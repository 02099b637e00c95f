// The triangles behind the sculptor's shapes. A vertex's `uv.y` says how far along its coat it is.
#pragma once

#include <span>
#include <vector>

#include <glm/vec4.hpp>

#include "games/duel/view/sculpt/sculptor.hpp"

namespace recre::duel::sculpt {

int sidesOf(float radius, float finesse);

// More points where the curve bends. The fourth number of each follows along.
std::vector<glm::vec4> curveThrough(std::span<const glm::vec4> points, float finesse);

void cover(gfx::Geometry& shape, Coat coat);

// Already covered, as it may have three coats.
gfx::Geometry turnedShape(Coat coat, std::span<const Flat> profile, const Drape& drape, float finesse);

// Its section is `thinness` times as deep along `facing` as it is wide.
gfx::Geometry sweptShape(std::span<const Knot> spine, glm::vec3 facing, float thinness, float finesse);

gfx::Geometry ringShape(Flat radii, float thickness, float finesse);
gfx::Geometry plateShape(std::span<const Flat> outline, float thickness);

}  // namespace recre::duel::sculpt
