// What the flags of `recre serve` say about parties.
#pragma once

#include <optional>
#include <string>

#include "games/gouter/protocol/room_state.hpp"

namespace recre::gouter {

struct PartyOptions {
  Settings settings;                // What each room starts with.
  std::optional<std::string> name;  // Of a room to keep open, which nobody owns.
  std::string map;                  // That room's first; it may be empty.
};

}  // namespace recre::gouter
