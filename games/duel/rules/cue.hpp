// An instant of the staging of an event. The view gives them, and the sound and the page follow them.
#pragma once

#include "games/duel/rules/events.hpp"

namespace recre::duel {

// A `Cast` or a `Struck` goes through several, and a die through Start and Impact. Every event ends with
// Shown.
enum class Moment : uint8_t {
  CardFlies,  // From the hand to its target.
  Start,
  Flight,  // Something leaves, and travels until Impact.
  Impact,
  Shown,  // The tableau on screen has it now. A skipped event has this one alone.
};
inline constexpr std::array<std::string_view, 5> momentIds = {"card-flies", "start", "flight", "impact",
                                                              "shown"};

struct Cue {
  Moment moment{};
  Event event;
  Cell at;
  double seconds = 0;  // Until the event's next moment.
};

}  // namespace recre::duel
