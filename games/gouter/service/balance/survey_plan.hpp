#pragma once

#include <cstdint>

namespace recre::gouter {

// A match is one round. Its seed alone chooses its map, its number of players and their characters.
struct SurveyPlan {
  int matches = 200;
  int roundSeconds = 45;
  int players = 0;    // 0: from three to eight, in turn.
  uint32_t seed = 1;  // Of the first match; the others follow.
  int jobs = 0;       // 0: one a core.
};

}  // namespace recre::gouter
