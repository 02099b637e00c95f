// Eight players who press keys at random, and hold them a while.
#pragma once

#include "engine/core/random.hpp"
#include "games/gouter/sim/geometry.hpp"
#include "games/gouter/sim/world.hpp"

namespace recre::gouter {

inline void mash(Inputs& inputs, Random& random) {
  for (Input& input : inputs) {
    if (!random.chance(0.06)) continue;
    input = {.aim = random.between(0, fullTurn)};
    input.hold(random.chance(0.5) ? Key::Left : Key::Right);
    for (const Key key : {Key::Jump, Key::Attack, Key::Special, Key::Throw}) {
      if (random.chance(key == Key::Attack ? 0.7 : 0.35)) input.hold(key);
    }
  }
}

inline void enterEveryone(World& world) {
  for (Seat seat = 0; seat < seatCount; ++seat) world.enter(seat, static_cast<Character>(seat));
}

}  // namespace recre::gouter
