// Has the game's own readers go over a studio.
#pragma once

#include "games/gardiens/service/studio/studio_folder.hpp"

namespace recre::gardiens::studio {

// The errors of its numbers, art, sound and levels, and advice on its stray files.
Report inspect(const StudioFolder& folder);

}  // namespace recre::gardiens::studio
