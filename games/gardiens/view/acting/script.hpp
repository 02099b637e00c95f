// What every style acts from, and the clock of an effect.
#pragma once

#include <algorithm>

#include "games/gardiens/view/acting/cues.hpp"
#include "games/gardiens/view/acting/motion.hpp"
#include "games/gardiens/view/acting/route.hpp"

namespace recre::gardiens {

// Each style adds its own tools to make its `Show`.
struct Script {
  const Frame& frame;
  const Route& route;
  const Cues& cues;
};

inline bool isHidden(const Frame& frame, MonsterId monster) {
  const auto& hidden = frame.hidden.monsters;
  return std::find(hidden.begin(), hidden.end(), monster) != hidden.end();
}

inline bool isHidden(const Frame& frame, PedestalId pedestal) {
  const auto& hidden = frame.hidden.pedestals;
  return std::find(hidden.begin(), hidden.end(), pedestal) != hidden.end();
}

// One effect at one instant.
template <typename Show>
struct MomentOf {
  const Show& show;
  double age = 0;
  uint32_t seed = 0;

  // A part of the effect that starts later, with chances of its own.
  [[nodiscard]] MomentOf after(double seconds, uint32_t part = 0) const {
    return {show, age - seconds, seed * 31 + part + 1};
  }
  [[nodiscard]] bool isWithin(double seconds) const { return age >= 0 && age < seconds; }
};

// For an effect that starts again every `period` of a clock.
template <typename Show>
MomentOf<Show> beatOf(const Show& show, double seconds, double period) {
  return {show, fractionOf(seconds / period) * period, static_cast<uint32_t>(seconds / period)};
}

// Calls `act` for each beat of an endless rhythm that is still playing, and began after the game's end.
template <typename Show, typename Act>
void forEachBeat(const Show& show, double everySeconds, double lastsSeconds, Act act) {
  const double beats = show.frame.viewSeconds / everySeconds;
  for (int back = 0; back * everySeconds < lastsSeconds; ++back) {
    const double age = (fractionOf(beats) + back) * everySeconds;
    if (age < show.cues.ended) act(MomentOf<Show>{show, age, static_cast<uint32_t>(beats) - back});
  }
}

// Calls the style's `play` on each recent event. An event that has none does not compile.
template <typename Show>
void playRecentEvents(const Show& show) {
  for (const RecentEvent& recent : show.frame.recent) {
    const MomentOf<Show> moment = {show, recent.ageSeconds, recent.serial};
    std::visit([&moment](const auto& event) { play(moment, event); }, recent.event);
  }
}

}  // namespace recre::gardiens
