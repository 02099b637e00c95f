// The relief: level terraces edged with cliffs, and ponds sunk behind a bank.
#pragma once

#include "games/gardiens/view/cartoon/kit/model.hpp"
#include "games/gardiens/view/landscape/landscape.hpp"

namespace recre::gardiens::cartoon {

inline constexpr float cliffHeight = 0.8;
inline constexpr float waterLevel = -0.17;

// To the shore, which keeps clear of pedestals and of the castle.
double toShore(const Landscape& landscape, Vec2 point);

// The height of the ground, of the water or of a bridge.
double floorOf(const Landscape& landscape, Vec2 point);

struct Terrain {
  gfx::Geometry ground;  // It takes its colours from the painted canvas.
  gfx::Geometry water;   // A vertex's u is how far it is from the shore that shows.
  Model cliffs;          // And banks.
  float top = 0;
};

Terrain terrainOf(const Landscape& landscape, const Area& area, Finesse finesse);

}  // namespace recre::gardiens::cartoon
