// The calls of gouter.ts, one function each and one file a topic.
#pragma once

#include <string>
#include <string_view>

#include "engine/module/calls.hpp"
#include "games/gouter/web/module/module.hpp"

namespace recre::gouter {

// Its accessors throw when what they name is not there yet.
struct Call {
  Module& module;
  const Json& args;
  std::string_view bytes;

  [[nodiscard]] const Content& content() const;
  [[nodiscard]] Guest& guest() const;
  [[nodiscard]] std::string string(const char* key) const;
  [[nodiscard]] int integer(const char* key, int least, int most) const;
};

// Leaves its pixels for the page, and gives their `Size`.
Json handOver(const Call& call, Image picture);

using NamedCall = CallEntry<Call>;
using Calls = CallTable<Call>;

Calls contentCalls();
Calls editorCalls();
Calls guestCalls();
Calls pictureCalls();
Calls sceneCalls();
Calls soundCalls();

}  // namespace recre::gouter
