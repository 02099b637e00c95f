#pragma once

#include <string>

#include "games/duel/service/workbench/workbench.hpp"

namespace recre::duel {

struct ReplayOptions {
  std::string file;
  bool json = false;
};

int runReplay(const Workbench& bench, const ReplayOptions& options);

}  // namespace recre::duel
