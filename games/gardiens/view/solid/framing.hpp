// Where the camera of a 3D style stands, and where the ground is under a pixel.
#pragma once

#include "games/gardiens/view/solid/land.hpp"

namespace recre::gardiens::solid {

// It shows the play area between the camera's insets, or else its close-up.
gfx::Lens lensOf(const Camera& camera, const Land& land, const Setup& setup);
gfx::Lens lensOf(const Camera& camera, const gfx::Angle& angle, const Setup& setup);

// The first point of the land's floor that `ray` meets.
glm::vec3 floorUnder(const gfx::Ray& ray, const Land& land);

}  // namespace recre::gardiens::solid
