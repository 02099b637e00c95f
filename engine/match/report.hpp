// How the figures of a series, and a game's targets of balance, are told.
#pragma once

#include <array>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "engine/core/json.hpp"
#include "engine/match/series.hpp"
#include "engine/platform/terminal.hpp"

namespace recre::match {

// {"games", "wins": [a, b], "draws", "firstPlayerWins", "medianTurns", "maxTurns"}
Json toJson(const Figures& figures);

std::string word(const platform::Terminal& terminal, const Figures& figures,
                 const std::array<std::string_view, 2>& players);

// A measure, and the bounds that it should keep within.
struct Target {
  std::string code;  // Of its wording, in the game's catalogue.
  Parameters parameters;
  double value = 0;
  std::string unit;
  std::optional<double> atLeast;
  std::optional<double> atMost;

  [[nodiscard]] bool isMet() const {
    return value >= atLeast.value_or(value) && value <= atMost.value_or(value);
  }
};

// Prints a table, or {"met", "targets": []}, and returns the exit status.
int printTargets(const platform::Terminal& terminal, std::span<const Target> targets, bool asJson);

// For a recording that does not lead where it says: prints {"diverged": true}, and returns the exit status.
int printDiverged(bool asJson);

}  // namespace recre::match
