// Finds a key in a designer's file, however they spelt it.
#pragma once

#include <string_view>

#include <nlohmann/json.hpp>

#include "engine/core/json.hpp"
#include "engine/core/text.hpp"

namespace recre::gardiens::studio {

// Null when there is none.
inline Json* entryNamed(Json& object, std::string_view key) {
  if (!object.is_object()) return nullptr;
  for (const auto& [name, value] : object.items()) {
    if (foldName(name) == foldName(key)) return &value;
  }
  return nullptr;
}

}  // namespace recre::gardiens::studio
