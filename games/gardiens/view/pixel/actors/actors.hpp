// All that plays on the stage: guardians, monsters, the hero, shots, and an effect for each event.
#pragma once

#include "games/gardiens/view/acting/cues.hpp"
#include "games/gardiens/view/acting/route.hpp"
#include "games/gardiens/view/pixel/actors/troupe.hpp"

namespace recre::gardiens::pixel {

// It remembers nothing from one frame to the next. `looks` and `setup` must outlive it.
class Actors {
 public:
  Actors(const Looks& looks, const Setup& setup);

  void put(Stage& stage, const Frame& frame);

 private:
  Troupe troupe_;
  Route route_;
  Cues cues_;  // Kept only for its memory.
};

}  // namespace recre::gardiens::pixel
