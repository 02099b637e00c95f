// The parts of the board, in cells. Each takes an empty workshop.
#pragma once

#include "games/duel/view/scenery/workshop.hpp"
#include "games/duel/view/setting/clearing.hpp"

namespace recre::duel {

// Its top is at height 0.
gfx::Geometry cellModel(Workshop shop, bool isDark);

// One side of the frame, lying along Y so that its grain does: X goes outwards from the cells and -Z is up.
inline constexpr float beamLength = 8;
gfx::Geometry beamModel(Workshop shop);

// The rest, in its place: the bed of the cells, the stone footing, corners, carvings and torches.
gfx::Geometry mountingModel(Workshop shop, const Clearing& clearing);

// The letters and numbers on the frame, upright for an eye at `yaw`.
gfx::Geometry coordinatesModel(Workshop shop, const Clearing& clearing, float yaw);

}  // namespace recre::duel
