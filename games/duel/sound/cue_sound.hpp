// Which effect of data/sound/effects.json goes with each instant of the show.
#pragma once

#include <string>
#include <vector>

#include "games/duel/rules/content.hpp"
#include "games/duel/rules/cue.hpp"

namespace recre::duel::sound {

// Empty for a silent one. A card's are "ID:start", "ID:flight" and "ID:impact".
std::string effectOf(const Cue& cue, const Content& content);

// All that `effectOf` can give.
std::vector<std::string> effectsNeeded(const Content& content);

}  // namespace recre::duel::sound
