// The part of a level that tuning may change, and the ways it has of changing it.
#pragma once

#include <optional>
#include <vector>

#include "games/gardiens/rules/level.hpp"

namespace recre::gardiens::tuning {

struct Draft {
  int gold = 0;
  std::vector<Wave> waves;
};

// How much was changed: 0 for nothing. Halving counts as doubling, and two small changes as less than
// one of their size together.
double distanceBetween(const Draft& from, const Draft& to);

// A way to make a draft harder, or easier, by degrees.
struct Lever {
  enum class Acts { Gold, Count, Spacing, CountAndSpacing };

  Acts acts = Acts::Gold;
  bool toughens = false;
  size_t wave = 0;
  std::optional<size_t> group;  // Empty: all those of the wave.
};

// Each notch is 6 % more than the last, so this one is about forty times the first.
inline constexpr int lastNotch = 64;

// The result stays well inside the format's limits, and never adds a boss.
Draft pull(const Numbers& numbers, Draft draft, const Lever& lever, int notch);

std::vector<Lever> leversOn(const Draft& draft, size_t wave, bool toughens);

// Values as a person would write them.
int roundGold(double gold);
double roundSpacing(double seconds);

}  // namespace recre::gardiens::tuning
