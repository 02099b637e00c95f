// `recre gouter check`.
#pragma once

#include <string>
#include <vector>

#include "games/gouter/service/workbench/workbench.hpp"

namespace recre::gouter {

struct CheckOptions {
  std::vector<std::string> maps;
  bool json = false;
};

int runCheck(const Workbench& bench, const CheckOptions& options);

}  // namespace recre::gouter
