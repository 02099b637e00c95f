// `recre gardiens scores …`: what a host does to the leaderboards, with the server running or not.
#pragma once

#include <cstdint>
#include <string>

#include "games/gardiens/service/workbench.hpp"

namespace recre::gardiens {

struct ScoresOptions {
  std::string dataFolder;
  std::string arena;  // Empty: the first.
  int season = 0;     // 0: the current one.
  int64_t scoreId = 0;
  std::string nickname;
  bool json = false;
};

int runListScores(const Workbench& bench, const ScoresOptions& options);
int runRemoveScore(const Workbench& bench, const ScoresOptions& options);
int runForgetNickname(const Workbench& bench, const ScoresOptions& options);
int runNewSeason(const Workbench& bench, const ScoresOptions& options);

}  // namespace recre::gardiens
