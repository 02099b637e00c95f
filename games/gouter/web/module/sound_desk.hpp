// What the module keeps for sound. The page's instance chooses the cues, and a worker's renders them.
#pragma once

#include <optional>

#include "engine/module/sound/sampler.hpp"
#include "games/gouter/sound/listener.hpp"
#include "games/gouter/sound/music.hpp"

namespace recre::gouter {

struct SoundDesk {
  std::optional<sound::EffectBook> book;
  std::optional<sound::Listener> listener;

  std::optional<sound::Music> music;
  Sampler sampler;
};

}  // namespace recre::gouter
