// `recre gardiens tune`
#pragma once

#include <optional>
#include <string>

#include "games/gardiens/service/workbench.hpp"

namespace recre::gardiens {

struct TuneOptions {
  std::string level;
  std::optional<Difficulty> target;  // Empty: the level's own.
  std::string file;                  // Empty: nothing is written.
  bool json = false;
};

int runTune(const Workbench& bench, const TuneOptions& options);

}  // namespace recre::gardiens
