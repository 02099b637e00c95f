// Lets cues through within their effect's limit, and varies each a little. Without it, twenty
// monsters felled by one rock would be twenty sounds.
#pragma once

#include <optional>
#include <vector>

#include "engine/core/random.hpp"
#include "games/gardiens/sound/cues.hpp"

namespace recre::gardiens::sound {

class CueGate {
 public:
  // `nowSeconds` is the listener's time, whatever the game's speed, and never goes back.
  std::optional<Cue> admit(const EffectBook& book, Cue cue, double nowSeconds);

 private:
  struct Sounding {
    size_t effect = 0;
    double endSeconds = 0;
    double nextSeconds = 0;  // The earliest that the same effect may start again.
  };

  std::vector<Sounding> sounding_;
  Random random_;
};

}  // namespace recre::gardiens::sound
