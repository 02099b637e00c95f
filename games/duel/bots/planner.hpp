// The `search` bot: engine/search over the rest of its own turn, against sampled secrets and dice.
#pragma once

#include "games/duel/rules/decisions.hpp"
#include "games/duel/rules/observation.hpp"

namespace recre::duel {

Decision decideBySearch(const Observation& observation, Random& random, int iterations);

}  // namespace recre::duel
