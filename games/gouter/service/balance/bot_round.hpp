// A round that bots play with no room and no network, and what can be counted in it.
#pragma once

#include <array>
#include <functional>
#include <vector>

#include "games/gouter/sim/world.hpp"

namespace recre::gouter {

struct Lineup {
  std::vector<Character> characters;  // By seat.
  RoundOptions options;
};

// `players` different characters, drawn by the seed.
Lineup drawLineup(uint32_t seed, int players, double seconds);

// `watch` is called after each step. A warm-up also lasts `options.seconds`.
void playBotRound(const Content& content, const Map& map, const Lineup& lineup,
                  const std::function<void(const World&, const StepNews&)>& watch);

// A fighter is stuck while it stays within `stuckReach` of one place, unless it holds the cherry or is
// within `contestReach` of it.
inline constexpr double stuckReach = 40;
inline constexpr double contestReach = 100;

struct Stall {
  double seconds = 0;
  uint32_t seed = 0;
  double endSeconds = 0;  // Into the round.
  Character character = Character::Castor;
  Vec2 place{};
};

struct SeatRecord {
  Tally tally;
  int attacks = 0;
  int specials = 0;
};

struct RoundRecord {
  std::array<SeatRecord, seatCount> seats{};
  int handovers = 0;  // Of the cherry, to someone other than its last holder.
  int blocks = 0;     // That fell.
  Stall longestStall;
};

RoundRecord recordBotRound(const Content& content, const Map& map, const Lineup& lineup);

}  // namespace recre::gouter
