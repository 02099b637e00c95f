// The calls of gardiens.ts, one function each and one file a topic.
#pragma once

#include <string>

#include "engine/module/calls.hpp"
#include "games/gardiens/web/module/module.hpp"

namespace recre::gardiens {

// Its accessors throw when what they name is not there yet.
struct Call : PageRequest {
  Module& module;

  [[nodiscard]] const Content& content() const;
  [[nodiscard]] Session& session() const;
  [[nodiscard]] const Game& game() const { return session().game(); }
  [[nodiscard]] DataFile file(const std::string& name) const { return module.file(name); }
};

// Replaces the game under way, and gives the `Level` of types.ts.
Json beginSession(const Call& call, Session session);

using NamedCall = CallEntry<Call>;
using Calls = CallTable<Call>;

Calls contentCalls();
Calls gameCalls();
Calls replayCalls();
Calls sceneCalls();
Calls soundCalls();
Calls studioCalls();

}  // namespace recre::gardiens
