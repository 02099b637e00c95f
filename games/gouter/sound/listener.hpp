// Which clip answers which event, how loud, and from which side.
#pragma once

#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "games/gouter/rules/event.hpp"
#include "games/gouter/rules/snapshot.hpp"
#include "games/gouter/sound/effect_book.hpp"

namespace recre::gouter::sound {

struct Cue {
  size_t clip = 0;  // A place in the book's clips.
  audio::Playback playback;
};

// Times are in seconds, on any clock that only goes forward.
class Listener {
 public:
  // Both must outlive it.
  Listener(const EffectBook& book, const Materials& materials);

  // The ear is between the fighters of `own`, or among all of them for someone who watches.
  std::vector<Cue> hear(const Snapshot& scene, const Events& news, std::span<const Seat> own, double now);

  // An effect as it is written. Empty when the book has none, or when it is at its limit.
  std::optional<Cue> ask(std::string_view effect, double now);

 private:
  [[nodiscard]] std::optional<size_t> effectOf(std::string_view id, const Snapshot& scene,
                                               const Event& event) const;
  [[nodiscard]] audio::Playback playbackOf(const Effect& effect, const Event& event, Vec2 ear) const;
  std::optional<Cue> admit(size_t effect, audio::Playback playback, double now);

  const EffectBook* book_;
  const Materials* materials_;
  audio::Gate gate_;
  Random random_;
  std::vector<size_t> lastVariants_;  // By effect.
  int secondsLeft_ = 0;
};

}  // namespace recre::gouter::sound
