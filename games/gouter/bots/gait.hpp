// How one character gets about, in cells and in seconds, worked out from its numbers.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "games/gouter/rules/content.hpp"

namespace recre::gouter::bots {

enum class Move : uint8_t {
  Walk,
  Dig,
  Drop,
  Jump,
  Fly,
  Notch,  // Jump at a wall and dig at the top of the jump, until there is room to land.
};

// One way to leave the ground: up by `rise` cells, then down until something stops it.
struct Leap {
  Move move = Move::Jump;
  int rise = 0;
  double waitSeconds = 0;   // Before steering to the side.
  double extraSeconds = 0;  // What it costs beyond its time, for its risk or its fuel.
  // For each cell of the rise and then of the fall: the time since the start, and the cells that
  // may have been covered sideways by then.
  std::vector<double> seconds;
  std::vector<int> sideways;
};

struct Gait {
  double speed = 0;                       // Pixels a second.
  std::array<double, 256> walkSeconds{};  // For a cell, by the material underfoot.
  std::array<double, 256> digSeconds{};   // For a cell, by the material in the way.
  std::vector<Leap> leaps;
};

Gait gaitOf(const Content& content, Character character);

}  // namespace recre::gouter::bots
