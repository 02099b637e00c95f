#include "engine/module/calls.hpp"

#include <algorithm>

#include <nlohmann/json.hpp>

namespace recre {

size_t indexAmong(const Json& name, std::span<const std::string_view> names) {
  const auto found = std::find(names.begin(), names.end(), name.get<std::string>());
  if (found == names.end()) throw std::invalid_argument("unknown name " + toText(name));
  return found - names.begin();
}

Json loaded(const Report& report) { return loaded(report, nullptr); }

Json loaded(const Report& report, Json value) {
  Json json = toJson(report);
  json["value"] = std::move(value);
  return json;
}

}  // namespace recre
