// One player's presses, which come when they will, as one input for each step.
#pragma once

#include <cstdint>
#include <deque>

#include "games/gouter/rules/input.hpp"

namespace recre::gouter {

// Changes that come between two steps are played together. A key that changes twice waits a step, so
// that the shortest tap is still seen.
class Keypad {
 public:
  void press(Input input);
  Input next();

 private:
  struct Pending {
    Input input;
    uint8_t changedKeys = 0;
  };

  Input held_;
  std::deque<Pending> pending_;
};

}  // namespace recre::gouter
