// recre camping check
#pragma once

#include <string>
#include <vector>

#include "games/camping/service/workbench/workbench.hpp"

namespace recre::camping {

struct CheckOptions {
  std::vector<std::string> files;
  bool json = false;
};

int runCheck(const Workbench& bench, const CheckOptions& options);

}  // namespace recre::camping
