#include "server/api/route.hpp"

#include <nlohmann/json.hpp>

#include "engine/core/json.hpp"

namespace recre::server {
namespace {

std::optional<Failure> readOrFail(std::string json, const std::function<void(Field)>& describe,
                                  std::string code) {
  constexpr JsonLimits limits = {.depth = 4, .keysPerObject = 32};
  const auto describeOnly = [&](Field root) {
    describe(root);
    root.skipRest();
  };
  const Report report = readJson({"", std::move(json)}, describeOnly, limits);
  if (report.ok()) return std::nullopt;
  return Failure{.code = std::move(code), .cause = report.errors.front()};
}

}  // namespace

std::optional<Failure> readBody(const Call& call, const std::function<void(Field)>& describe) {
  return readOrFail(call.body, describe, "bad-body");
}

std::optional<Failure> readQuery(const Call& call, const std::function<void(Field)>& describe) {
  Json values = Json::object();
  for (const auto& [name, value] : call.query) {
    if (!value.empty()) values[name] = value;
  }
  return readOrFail(toText(values), describe, "bad-query");
}

}  // namespace recre::server
