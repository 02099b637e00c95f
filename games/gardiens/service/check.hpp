// `recre gardiens check`
#pragma once

#include <string>
#include <vector>

#include "games/gardiens/service/workbench.hpp"

namespace recre::gardiens {

struct CheckOptions {
  std::vector<std::string> levels;
  bool json = false;
};

int runCheck(const Workbench& bench, const CheckOptions& options);

}  // namespace recre::gardiens
