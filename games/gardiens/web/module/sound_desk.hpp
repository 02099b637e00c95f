// What the module keeps for sound. The page's instance chooses the cues, and a worker's renders them.
#pragma once

#include <optional>
#include <vector>

#include "engine/audio/takes.hpp"
#include "games/gardiens/sound/cue_gate.hpp"
#include "games/gardiens/sound/orchestra.hpp"

namespace recre::gardiens {

struct SoundDesk {
  std::optional<sound::EffectBook> book;
  sound::CueGate gate;

  std::optional<sound::Orchestras> orchestras;
  audio::Takes takes;
  std::vector<float> samples;  // Of the last sound asked for: the left channel, then the right.
};

}  // namespace recre::gardiens
