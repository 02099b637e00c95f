#pragma once

#include "games/gouter/rules/map.hpp"

namespace recre::gouter {

// From the clock alone, for a screen that came after the event.
inline bool isFinalRush(double secondsLeft, double roundSeconds) {
  return secondsLeft * Custard::usualRoundSeconds <=
         roundSeconds * (Custard::usualRoundSeconds - Custard::rushStartSeconds);
}

}  // namespace recre::gouter
