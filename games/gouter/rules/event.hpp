// What happened in a step, for the picture and the sound. The rules never read these.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>
#include <vector>

#include "engine/core/vec2.hpp"
#include "games/gouter/rules/input.hpp"
#include "games/gouter/terrain/material.hpp"

namespace recre::gouter {

enum class EventKind : uint8_t {
  Jump,
  Land,
  Bounce,   // Off whipped cream.
  Attack,   // Any character's, whether it hits or not.
  Special,  // As it begins.
  Hit,      // `seat` is hit by `other`.
  Stun,
  Dig,    // A bite or a scratch took `material` away.
  Clink,  // `material` was too hard.
  Blast,
  Backfire,  // A firecracker goes off in the flipper; a Blast comes with it.
  Knit,
  Burn,
  Soak,
  Crack,
  Wobble,  // Jelly passes a shock on.
  Detach,
  Crumble,
  Thud,  // A block lands.
  Merge,
  Crush,
  Splash,  // In the custard: `seat`, or else a block or a thing.
  Launch,  // From the spoon.
  CherryTaken,
  CherryDropped,
  CherryBack,
  Point,
  ItemDrop,
  Candle,  // Picked up, like the next two.
  Smarties,
  Whisk,
  Throw,
  FinalRush,
  Gust,
  FallThrough,  // The beaver has grown too heavy for the floor.
  Burrow,
  BurstOut,
  Fart,
  Cough,
  Shove,
  Lick,
  JellySpell,
  SwapSpell,  // One at each end.
  RabbitSpell,
  Fizzle,
};

inline constexpr std::array<std::string_view, 45> eventIds = {
    "jump",       "land",         "bounce",       "attack",         "special",     "hit",   "stun",
    "dig",        "clink",        "blast",        "backfire",       "knit",        "burn",  "soak",
    "crack",      "wobble",       "detach",       "crumble",        "thud",        "merge", "crush",
    "splash",     "launch",       "cherry-taken", "cherry-dropped", "cherry-back", "point", "item-drop",
    "candle",     "smarties",     "whisk",        "throw",          "final-rush",  "gust",  "fall-through",
    "burrow",     "burst-out",    "fart",         "cough",          "shove",       "lick",  "jelly-spell",
    "swap-spell", "rabbit-spell", "fizzle"};
static_assert(eventIds.size() == static_cast<size_t>(EventKind::Fizzle) + 1);

struct Event {
  EventKind kind = EventKind::Jump;
  Vec2 place{};
  double direction = 0;   // Radians, like an aim.
  double radius = 0;      // Of what it reaches, in pixels.
  double strength = 0.5;  // From 0 to 1, which shakes the screen most.
  Seat seat = nobody;
  Seat other = nobody;
  MaterialId material = material::empty;
};

using Events = std::vector<Event>;

}  // namespace recre::gouter
