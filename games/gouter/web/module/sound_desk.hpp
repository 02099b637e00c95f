// What the module keeps for sound. The page's instance chooses the cues, and a worker's renders them.
#pragma once

#include <optional>
#include <vector>

#include "engine/audio/takes.hpp"
#include "games/gouter/sound/listener.hpp"
#include "games/gouter/sound/music.hpp"

namespace recre::gouter {

struct SoundDesk {
  std::optional<sound::EffectBook> book;
  std::optional<sound::Listener> listener;

  std::optional<sound::Music> music;
  audio::Takes takes;
  std::vector<float> samples;  // Of the last sound asked for: the left channel, then the right.
};

}  // namespace recre::gouter
