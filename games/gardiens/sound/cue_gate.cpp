#include "games/gardiens/sound/cue_gate.hpp"

namespace recre::gardiens::sound {

std::optional<Cue> CueGate::admit(const EffectBook& book, Cue cue, double nowSeconds) {
  std::erase_if(sounding_, [nowSeconds](const Sounding& sound) {
    return nowSeconds >= std::max(sound.endSeconds, sound.nextSeconds);
  });
  const SoundEffect& effect = book.effects[cue.effect];
  int alike = 0;
  for (const Sounding& sound : sounding_) {
    if (sound.effect != cue.effect) continue;
    if (nowSeconds < sound.nextSeconds || ++alike == effect.limit.atOnce) return std::nullopt;
  }
  cue.playback.rate *= 1 + random_.between(-effect.variation, effect.variation);
  sounding_.push_back({cue.effect, nowSeconds + audio::lengthOf(effect.recipe) / cue.playback.rate,
                       nowSeconds + effect.limit.gapSeconds});
  return cue;
}

}  // namespace recre::gardiens::sound
