// `recre gardiens exposure`: the burnt and blocked zones of levels, under each ambiance.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "games/gardiens/service/workbench.hpp"

namespace recre::gardiens {

struct ExposureOptions {
  std::vector<std::string> levels;  // By default every built-in one.
  std::optional<Era> style;         // By default all three.
  bool json = false;
};

int runExposure(const Workbench& bench, const ExposureOptions& options);

}  // namespace recre::gardiens
