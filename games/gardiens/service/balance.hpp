// `recre gardiens balance`
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "games/gardiens/service/workbench.hpp"

namespace recre::gardiens {

struct TourOptions {
  std::vector<std::string> levels;  // Empty: every built-in one.
  int games = 3;
  std::optional<uint32_t> seed;
  int jobs = 0;  // 0: one a core.
  bool json = false;
};

int runBalance(const Workbench& bench, const TourOptions& options);

}  // namespace recre::gardiens
