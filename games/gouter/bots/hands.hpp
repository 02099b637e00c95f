// Turns an intent into keys as a person would: the aim takes time to turn, and wanders.
#pragma once

#include "engine/core/random.hpp"
#include "games/gouter/bots/situation.hpp"

namespace recre::gouter::bots {

class Hands {
 public:
  Input press(const Intent& intent, const BotTuning& tuning, Random& random);

 private:
  int sideHeld(int wanted);

  double aim_ = 0;
  double tremor_ = 0;
  int side_ = 0;
  int sideSteps_ = 0;  // Since it changed.
};

}  // namespace recre::gouter::bots
