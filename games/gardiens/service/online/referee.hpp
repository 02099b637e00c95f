// Plays a stranger's decisions again, on the server's own level and numbers and never on theirs.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <variant>

#include "games/gardiens/formats/recording_format.hpp"
#include "server/api/route.hpp"

namespace recre::gardiens::online {

// Four and a half hours of play, where the best games last under one.
inline constexpr int64_t stepBudget = 1000000;

// All that must be equal for two games to compare. A level's names and scenery are no part of it.
struct Terms {
  std::string level;  // This and `numbers` are digests.
  int rules = 0;
  std::string numbers;
  uint32_t seed = 0;

  bool operator==(const Terms&) const = default;
};

Terms termsOf(const Scenario& scenario, uint32_t seed);

// Names the first thing that differs.
server::Failure mismatchOf(const Terms& played, const Terms& expected);

struct Verdict {
  int waves = 0;
  int kills = 0;
  bool isOver = false;
  // A digest of when each monster fell and each wave ended, timed from its launch. Decisions that
  // change nothing, such as building and taking back or a stroll between waves, leave it as it is.
  std::string fight;
};

// `trusted` must have the terms that `recording` was played under.
std::variant<Verdict, server::Failure> referee(const Scenario& trusted, const Recording& recording);

}  // namespace recre::gardiens::online
