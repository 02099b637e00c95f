// recre camping match
#pragma once

#include <array>
#include <string>
#include <vector>

#include "engine/match/series.hpp"
#include "games/camping/bots/bots.hpp"
#include "games/camping/service/workbench/workbench.hpp"

namespace recre::camping {

struct MatchOptions : match::Series {
  std::array<Bot, 2> players = {Bot::Search, Bot::Aggressive};
  int iterations = searchIterations;
  std::string cardsFile;
  std::string recordFile;
  bool json = false;
};

struct MatchResult : match::Result {
  Ending ending = Ending::AllPitches;
  ByCamper<Special> specials;
};

// The first bot is blue. Each game's seed draws the specials.
std::vector<MatchResult> playMatch(const Content& content, const MatchOptions& options);

int runMatch(const Workbench& bench, const MatchOptions& options);

}  // namespace recre::camping
