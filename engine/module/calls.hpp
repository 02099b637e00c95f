// A module's calls are functions, listed by name in one table a topic.
#pragma once

#include <initializer_list>
#include <span>
#include <stdexcept>
#include <string>
#include <string_view>

#include "engine/core/json.hpp"

namespace recre {

// What the page sent. A game's `Call` adds its module. An argument that is missing or out of range throws.
struct PageRequest {
  const Json& args;
  std::string_view bytes;

  [[nodiscard]] std::string string(const char* key) const;
  [[nodiscard]] int integer(const char* key, int least, int most) const;
  [[nodiscard]] double number(const char* key) const;
  [[nodiscard]] bool flag(const char* key) const;
};

template <typename Call>
struct CallEntry {
  std::string_view name;
  Json (*answer)(const Call&);
};

template <typename Call>
using CallTable = std::span<const CallEntry<Call>>;

template <typename Call>
const CallEntry<Call>& callNamed(std::string_view name, std::initializer_list<CallTable<Call>> topics) {
  for (const CallTable<Call> topic : topics) {
    for (const CallEntry<Call>& known : topic) {
      if (known.name == name) return known;
    }
  }
  throw std::invalid_argument("no such call");
}

// Throws when `name` is none of them.
size_t indexAmong(const Json& name, std::span<const std::string_view> names);

template <typename Enum>
Enum choiceOf(const Json& name, std::span<const std::string_view> names) {
  return static_cast<Enum>(indexAmong(name, names));
}

// A `Loaded` of web/module/wasm_module.ts.
Json loaded(const Report& report);
Json loaded(const Report& report, Json value);

}  // namespace recre
