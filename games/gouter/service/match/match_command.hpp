// `recre gouter match`.
#pragma once

#include <cstdint>
#include <string>

#include "games/gouter/protocol/room_state.hpp"
#include "games/gouter/service/workbench/workbench.hpp"

namespace recre::gouter {

struct MatchOptions {
  std::string map = referenceMap;
  Settings settings = {.players = seatCount};
  uint32_t seed = 1;
  bool json = false;
};

int runMatch(const Workbench& bench, const MatchOptions& options);

}  // namespace recre::gouter
