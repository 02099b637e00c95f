#pragma once

#include <string_view>
#include <vector>

namespace recre::gardiens {

// The ids of a list of guardians, monsters or blessings, as the choices of a field.
template <typename Type>
std::vector<std::string_view> idsOf(const std::vector<Type>& types) {
  std::vector<std::string_view> ids;
  ids.reserve(types.size());
  for (const Type& type : types) ids.emplace_back(type.id);
  return ids;
}

}  // namespace recre::gardiens
