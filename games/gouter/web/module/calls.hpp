// The calls of gouter.ts, one function each and one file a topic.
#pragma once

#include "engine/module/calls.hpp"
#include "games/gouter/web/module/module.hpp"

namespace recre::gouter {

// Its accessors throw when what they name is not there yet.
struct Call : PageRequest {
  Module& module;

  [[nodiscard]] const Content& content() const;
  [[nodiscard]] Guest& guest() const;
};

using NamedCall = CallEntry<Call>;
using Calls = CallTable<Call>;

Calls contentCalls();
Calls editorCalls();
Calls guestCalls();
Calls pictureCalls();
Calls sceneCalls();
Calls soundCalls();

}  // namespace recre::gouter
