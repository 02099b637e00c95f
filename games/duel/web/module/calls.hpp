// The calls of duel.ts, one function each and one file a topic.
#pragma once

#include <optional>

#include "engine/module/calls.hpp"
#include "games/duel/web/module/module.hpp"

namespace recre::duel {

// Its accessors throw when what they name is not there yet, or is out of range.
struct Call : PageRequest {
  Module& module;

  // The match's, or else that of new matches.
  [[nodiscard]] const Content& content() const;
  [[nodiscard]] Session& session() const;
  [[nodiscard]] Show& show() const;
  [[nodiscard]] gfx::Lens lens() const;

  [[nodiscard]] Cell cell() const;
  [[nodiscard]] std::optional<Cell> cellOrNull() const;
};

using NamedCall = CallEntry<Call>;
using Calls = CallTable<Call>;

Calls computerCalls();
Calls contentCalls();
Calls matchCalls();
Calls sceneCalls();
Calls teachingCalls();
Calls turnCalls();

}  // namespace recre::duel
