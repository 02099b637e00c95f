// The `search` bot: engine/search, guided by what a camper's position is worth.
#pragma once

#include "games/camping/bots/searchable.hpp"

namespace recre::camping {

Play playBySearch(const Content& content, const Observation& seen, Random& random, int iterations);

}  // namespace recre::camping
