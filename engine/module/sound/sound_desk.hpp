// Answers the calls of web/audio/sound_calls.ts, for a module whose sound is an effect book and a song book.
// The page's instance admits the effects, and a worker's renders them.
#pragma once

#include <string_view>

#include "engine/audio/soundtrack/effect_book.hpp"
#include "engine/audio/soundtrack/song_book.hpp"
#include "engine/module/page_module.hpp"
#include "engine/module/sound/sampler.hpp"

namespace recre {

struct SoundDesk {
  [[nodiscard]] static bool knows(std::string_view call);
  // Rendered samples are left in `module.bytes`.
  Json answer(PageModule& module, std::string_view call, const Json& args);

  audio::EffectBook effects;
  audio::SongBook songs;
  audio::Gate gate;
  Sampler sampler;
};

}  // namespace recre
