// What each kind of mark looks like.
#pragma once

#include "games/duel/view/marks/easel.hpp"
#include "games/duel/view/marks/inventory.hpp"

namespace recre::duel::marks {

// What stands on a terrain or rises from it. `Easel::pour` has laid its ground.
void drawTerrain(Easel& easel, Frame& frame, const Spot& spot, Terrain terrain);

void drawSite(Easel& easel, Frame& frame, const Spot& spot, Site site);
void drawHeldSite(Easel& easel, Frame& frame, const Spot& spot, Side holder);
void drawTrap(Easel& easel, Frame& frame, const Spot& spot, const Mark& trap, sculpt::Trinket trinket);
void drawOmen(Easel& easel, Frame& frame, const Spot& spot, Side owner);

// Round a figure `height` tall, whose feet are at the spot.
void drawStatus(Easel& easel, Frame& frame, const Spot& spot, Status status, float height);

void drawHighlight(Easel& easel, Frame& frame, const Spot& spot, const Mark& highlight);

}  // namespace recre::duel::marks
