// What the hero is doing in a frame.
#pragma once

#include "games/gardiens/view/acting/action.hpp"
#include "games/gardiens/view/acting/script.hpp"

namespace recre::gardiens {

inline constexpr double strikeSeconds = 0.25;
inline constexpr double heroWindUpSeconds = 0.22;
inline constexpr double heroCheerSeconds = 0.9;
inline constexpr double heroFallSeconds = 0.2;

// Between the two steps of the frame.
struct HeroStep {
  Vec2 at{};
  double leapt = 0;  // The share of his leap behind him; 0 on the ground.
};

HeroStep stepOf(const Frame& frame, const Hero& hero);

// How long ago he began to cheer.
double heroCheerOf(const Script& script);

Action actionOf(const Script& script, const Hero& hero);

// How strongly he shows red from the blows he takes.
double sufferingOf(const Script& script, const Hero& hero);

}  // namespace recre::gardiens
