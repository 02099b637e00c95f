#include "engine/audio/gate.hpp"

namespace recre::audio {

std::optional<Playback> Gate::admit(const Effect& effect, Playback playback, double nowSeconds) {
  std::erase_if(sounding_, [nowSeconds](const Sounding& sound) {
    return nowSeconds >= std::max(sound.endSeconds, sound.nextSeconds);
  });
  int alike = 0;
  for (const Sounding& sound : sounding_) {
    if (sound.effect != effect.id) continue;
    if (nowSeconds < sound.nextSeconds || ++alike == effect.limit.atOnce) return std::nullopt;
  }
  playback.rate *= 1 + random_.between(-effect.variation, effect.variation);
  sounding_.push_back(
      {effect.id, nowSeconds + effect.seconds / playback.rate, nowSeconds + effect.limit.gapSeconds});
  return playback;
}

int Gate::countSounding(double nowSeconds) const {
  return static_cast<int>(
      std::count_if(sounding_.begin(), sounding_.end(),
                    [nowSeconds](const Sounding& sound) { return nowSeconds < sound.endSeconds; }));
}

}  // namespace recre::audio
