// What each event looks like, as data/effects.json describes it.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>
#include <vector>

#include "engine/core/color.hpp"
#include "engine/core/data_file.hpp"
#include "engine/core/problem.hpp"
#include "engine/core/text.hpp"
#include "games/gouter/rules/content.hpp"
#include "games/gouter/rules/event.hpp"
#include "games/gouter/rules/material_looks.hpp"

namespace recre::gouter {

// `Debris` stands for the shape and the colour that the event's material breaks into. The next seven are
// those that a material can name.
// In the order of `speckIds`.
enum class Speck : uint8_t {
  Debris,
  Crumb,
  Shaving,
  Puff,
  Drop,
  Shard,
  String,
  Fluff,
  Spark,
  Smoke,
  Star,
  Bang,
  Ring,
  Flame,
  Streak,
  Swipe,
  Heart,
  Sweet,
  Confetti,
  Bubble,
  Bolt,
};

enum class Heading : uint8_t { Up, Down, Sideways, Ahead, Back };
inline constexpr std::array<std::string_view, 5> headingIds = {"up", "down", "sideways", "ahead", "back"};

// A handful of specks thrown from an event.
struct Burst {
  Speck speck = Speck::Debris;
  int count = 1;              // At a middling strength.
  std::vector<Color> colors;  // Each speck takes one. Without any, the material's, or else the seat's.
  Heading heading = Heading::Up;
  double spread = 1;        // The share of a full turn that they fan over.
  double speed = 0;         // Of the fastest, in pixels a second.
  double scatter = 0;       // How far off they may start, as a share of the event's radius.
  bool isOnGround = false;  // They start from the floors within that reach instead, and the wider the more.
  double size = 1;
  bool fitsRadius = false;  // `size` is then a share of the event's radius.
  double growth = 1;        // Multiplies the size by the end.
  double seconds = 0.6;
  double weight = 0;  // A share of gravity. What has some bounces on the cake; under 0 it rises.
  double drag = 0;    // A second.
};

// One of `texts` bursts out, some of the time.
struct Shout {
  std::vector<Text> texts;
  Color color{};  // Transparent for the seat's.
  double size = 1;
  double chance = 1;
};

struct Effect {
  std::vector<Burst> bursts;
  Shout shout;
  bool isAtFeet = false;  // Of the fighter, rather than at the event's place.
  double stretch = 0;     // Of the fighter: under 0 it is squashed.
  // These four are multiplied by the event's strength.
  double shake = 0;  // Pixels.
  double flash = 0;
  double jiggle = 0;  // Of the jelly around.
  double soot = 0;
  bool freezes = false;  // When it is strong, and on screen.
};

// What goes on for a while, with no event.
enum class Trail : uint8_t {
  Running,
  Flying,
  Swimming,
  Fuse,
  Fire,
  Cherry,
  RestlessCherry,
  Block,
  Wind,
  Custard
};
inline constexpr std::array<std::string_view, 10> trailIds = {
    "running", "flying", "swimming", "fuse", "fire", "cherry", "restless-cherry", "block", "wind", "custard"};

struct Effects {
  std::array<Effect, eventIds.size()> events;
  // Added to those of any attack, and of any special.
  std::array<Effect, characterIds.size()> attacks;
  std::array<Effect, characterIds.size()> specials;
  std::array<Burst, trailIds.size()> trails;  // Their counts are by the second.

  [[nodiscard]] const Effect& of(EventKind kind) const { return events[static_cast<size_t>(kind)]; }
};

inline constexpr std::string_view effectsFile = "effects.json";

Loaded<Effects> loadEffects(const DataFolder& folder);

}  // namespace recre::gouter
