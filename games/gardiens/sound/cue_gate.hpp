// Lets cues through within their effect's limit, and varies each a little. Without it, twenty
// monsters felled by one rock would be twenty sounds.
#pragma once

#include <optional>

#include "engine/audio/gate.hpp"
#include "games/gardiens/sound/cues.hpp"

namespace recre::gardiens::sound {

class CueGate {
 public:
  // `nowSeconds` is the listener's time, whatever the game's speed, and never goes back.
  std::optional<Cue> admit(const EffectBook& book, Cue cue, double nowSeconds);

 private:
  audio::Gate gate_;
};

}  // namespace recre::gardiens::sound
