// recre camping replay
#pragma once

#include <string>

#include "games/camping/service/workbench/workbench.hpp"

namespace recre::camping {

struct ReplayOptions {
  std::string file;
  bool json = false;
};

int runReplay(const Workbench& bench, const ReplayOptions& options);

}  // namespace recre::camping
