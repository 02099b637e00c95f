// Stories as the terminal shows them, and as JSON.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "engine/core/json.hpp"
#include "games/gardiens/bots/story/summary.hpp"
#include "games/gardiens/formats/recording_format.hpp"
#include "games/gardiens/service/workbench.hpp"

namespace recre::gardiens {

struct ToldGame {
  std::string source;  // Its file or its address.
  RecordingLabel label;
  Story story;
  std::optional<Story> whatIf;  // Under other numbers.
};

struct StoryReport {
  std::vector<ToldGame> games;
  std::vector<LevelSummary> summary;
  std::optional<std::vector<LevelSummary>> whatIfSummary;
};

// A lone game is told wave by wave. Several are told more briefly, then summed up.
std::string wordStories(const Workbench& bench, const StoryReport& report);
std::string wordDepartures(const Workbench& bench, const Departures& departures);
// "Name: won.", or at which wave it was lost or left.
std::string wordEnding(const Workbench& bench, const Game& game);

Json toJson(const StoryReport& report);
Json toJson(const Departures& departures);

}  // namespace recre::gardiens
