// `recre gardiens simulate` and `recre gardiens replay`, which report a game in the same way.
#pragma once

#include <optional>
#include <string>

#include "games/gardiens/bots/player.hpp"
#include "games/gardiens/service/workbench.hpp"

namespace recre::gardiens {

struct SimulateOptions {
  std::string level;
  PlayerKind player = PlayerKind::Good;
  std::optional<uint32_t> seed;  // By default 1, or an arena's ranked seed.
  int games = 1;
  std::string recordFile;
  bool json = false;
};

int runSimulate(const Workbench& bench, const SimulateOptions& options);

struct ReplayOptions {
  std::string file;
  std::string numbersFile;  // To tell the game that the same decisions would give under other numbers.
  bool json = false;
};

int runReplay(const Workbench& bench, const ReplayOptions& options);

}  // namespace recre::gardiens
