// The forest, in its own measures: see clearing.hpp. Each takes an empty workshop.
#pragma once

#include "games/duel/view/scenery/workshop.hpp"
#include "games/duel/view/setting/grove.hpp"

namespace recre::duel {

// The hill, and all that is too low ever to hide the board: moss, ferns, rocks, mushrooms, lanterns.
gfx::Geometry hillModel(Workshop shop);

// Its foot is at the origin, and its front is towards +Z.
gfx::Geometry treeModel(Workshop shop, Species species);

// Parts that several models share.
void addLantern(Workshop& shop, glm::vec3 hook, float size, Color color);
void addFoliage(Workshop& shop, glm::vec3 at, float size, int tufts);
void addTreeHouse(Workshop& shop, bool isTall);

}  // namespace recre::duel
