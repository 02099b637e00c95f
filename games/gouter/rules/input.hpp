// All that a player, person or bot, can tell the host about their character.
#pragma once

#include <array>
#include <cstdint>

namespace recre::gouter {

using Seat = int;  // From 0. It gives a player their colour and their badge.
inline constexpr int seatCount = 8;
inline constexpr Seat nobody = -1;

enum class Key : uint8_t { Left, Right, Up, Down, Jump, Attack, Special, Throw };

// What is held during one step. The sim finds the presses by comparing steps.
struct Input {
  uint8_t keys = 0;  // A bit for each Key.
  double aim = 0;    // Radians from +x towards +y, which is down.

  [[nodiscard]] bool holds(Key key) const { return (keys & bitOf(key)) != 0; }
  void hold(Key key) { keys |= bitOf(key); }
  bool operator==(const Input&) const = default;

 private:
  static uint8_t bitOf(Key key) { return static_cast<uint8_t>(1U << static_cast<unsigned>(key)); }
};

using Inputs = std::array<Input, seatCount>;

}  // namespace recre::gouter
