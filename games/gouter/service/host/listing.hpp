// A room as the list of parties shows it, and as a host announces it.
#pragma once

#include <string>

#include "engine/core/json.hpp"
#include "games/gouter/protocol/room_state.hpp"

namespace recre::gouter {

struct Listing {
  std::string id;
  std::string name;
  std::string map;
  Text mapName;
  int players = 0;  // The people who are there.
  Phase phase = Phase::WarmUp;
};

Json toJson(const Listing& listing);

}  // namespace recre::gouter
