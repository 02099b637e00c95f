// The game's own stagings, and ways to watch a show.
#pragma once

#include <string>
#include <vector>

#include "games/duel/service/rehearsal/rehearsal.hpp"
#include "games/duel/tests/support/shipped.hpp"
#include "games/duel/view/show/director.hpp"

namespace recre::duel::theatre {

inline const Stagings& shippedStagings() {
  static const Stagings stagings = valueOf(readStagings(shippedFolder()));
  return stagings;
}

// With the rehearsal's events waiting.
inline Director directing(const Rehearsal& rehearsal, const Look& look = {}) {
  Director director(shippedStagings(), shippedContent()->cardIds(), 1);
  director.setLook(look);
  director.reset(rehearsal.before);
  director.play(rehearsal.events);
  return director;
}

inline Rehearsal rehearsalOf(const std::string& id) { return rehearse(*shippedContent(), id).value(); }

inline Tableau endOf(const Rehearsal& rehearsal) {
  Tableau tableau = rehearsal.before;
  for (const Event& event : rehearsal.events) advance(tableau, event);
  return tableau;
}

// Gives the seconds that it took.
inline double playOut(Director& director, double frameSeconds = 1.0 / 30) {
  double seconds = 0;
  for (; director.isBusy() && seconds < 60; seconds += frameSeconds) director.advance(frameSeconds);
  return seconds;
}

inline Tableau bareBoard(int size) {
  return {.width = size, .height = size, .tiles = std::vector<Tile>(size * size)};
}

}  // namespace recre::duel::theatre
