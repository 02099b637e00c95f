#include "games/gardiens/sound/cue_gate.hpp"

namespace recre::gardiens::sound {

std::optional<Cue> CueGate::admit(const EffectBook& book, Cue cue, double nowSeconds) {
  const SoundEffect& effect = book.effects[cue.effect];
  const auto playback = gate_.admit(
      {cue.effect, audio::lengthOf(effect.recipe), effect.limit, effect.variation}, cue.playback, nowSeconds);
  return playback ? std::optional(Cue{cue.effect, *playback}) : std::nullopt;
}

}  // namespace recre::gardiens::sound
