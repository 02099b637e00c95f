#include "engine/module/calls.hpp"

#include <algorithm>

#include <nlohmann/json.hpp>

namespace recre {

std::string PageRequest::string(const char* key) const { return args.at(key).get<std::string>(); }

int PageRequest::integer(const char* key, int least, int most) const {
  const int value = args.at(key).get<int>();
  if (value < least || value > most) throw std::out_of_range(std::string(key) + " is out of range");
  return value;
}

double PageRequest::number(const char* key) const { return args.at(key).get<double>(); }

bool PageRequest::flag(const char* key) const { return args.at(key).get<bool>(); }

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
