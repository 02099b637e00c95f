// `recre gardiens story`: what happened in recorded games, one by one and taken together.
#pragma once

#include <string>
#include <vector>

#include "games/gardiens/service/story/game_server.hpp"
#include "games/gardiens/service/workbench.hpp"

namespace recre::gardiens {

inline constexpr const char* localServer = "http://127.0.0.1:47100/";

struct StoryOptions {
  std::vector<std::string> files;  // Or folders of them.
  std::string server;              // Empty: the local one, if there are no files or `gameId` is given.
  std::string gameId;
  GameQuery query;  // Its level narrows files too.
  std::string numbersFile;
  bool json = false;
};

int runStory(const Workbench& bench, const StoryOptions& options);

}  // namespace recre::gardiens
