// What the module keeps for sound. The page's instance chooses the cues, and a worker's renders them.
#pragma once

#include <optional>

#include "engine/module/sound/sampler.hpp"
#include "games/gardiens/sound/cue_gate.hpp"
#include "games/gardiens/sound/orchestra.hpp"

namespace recre::gardiens {

struct SoundDesk {
  std::optional<sound::EffectBook> book;
  sound::CueGate gate;

  std::optional<sound::Orchestras> orchestras;
  Sampler sampler;
};

}  // namespace recre::gardiens
