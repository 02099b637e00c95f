// What sets one simulated player apart from another.
#pragma once

#include <string_view>
#include <vector>

#include "games/gardiens/bots/player.hpp"

namespace recre::gardiens {

struct Habits {
  enum class Spending { BuildsOnly, InPlanOrder, ByWorth };
  enum class Skill { Clumsy, Sound, Expert };

  std::vector<std::string_view> pattern;  // Guardian ids, repeated over the pedestals.
  bool misplaces = false;                 // Starts from the pedestal that sees least.
  Spending spending = Spending::InPlanOrder;
  Skill skill = Skill::Sound;
};

Habits habitsOf(PlayerKind kind);

// The pattern, less what the level never offers.
std::vector<GuardianKind> patternIn(const Habits& habits, const Setup& setup);

}  // namespace recre::gardiens
