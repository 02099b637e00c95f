// The calls of gardiens.ts, one function each and one file a topic. Users' files come back as
// reports; an exception is a mistake of the page.
#pragma once

#include <span>
#include <string>
#include <string_view>

#include "engine/core/json.hpp"
#include "games/gardiens/web/module/module.hpp"

namespace recre::gardiens {

// Its accessors throw when what they name is not there yet.
struct Call {
  Module& module;
  const Json& args;
  std::string_view bytes;

  [[nodiscard]] const Content& content() const;
  [[nodiscard]] Session& session() const;
  [[nodiscard]] const Game& game() const { return session().game(); }
  [[nodiscard]] std::string string(const char* key) const;
  [[nodiscard]] DataFile file(const std::string& name) const;
};

size_t indexAmong(const Json& name, Names names);

template <typename Enum>
Enum choiceOf(const Json& name, Names names) {
  return static_cast<Enum>(indexAmong(name, names));
}

// A `Loaded` of types.ts.
Json loaded(const Report& report);
Json loaded(const Report& report, Json value);

// Replaces the game under way, and gives the `Level` of types.ts.
Json beginSession(const Call& call, Session session);

struct NamedCall {
  std::string_view name;
  Json (*answer)(const Call&);
};
using Calls = std::span<const NamedCall>;

Calls contentCalls();
Calls gameCalls();
Calls replayCalls();
Calls sceneCalls();
Calls soundCalls();
Calls studioCalls();

}  // namespace recre::gardiens
