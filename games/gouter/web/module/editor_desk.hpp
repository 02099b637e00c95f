// What the module keeps for the map editor.
#pragma once

#include <optional>

#include "games/gouter/editor/draft.hpp"
#include "games/gouter/rules/sight.hpp"

namespace recre::gouter {

struct EditorDesk {
  std::optional<Draft> draft;
  Sight sight;  // The draft, as the stage takes it.
};

}  // namespace recre::gouter
