#include "engine/core/json.hpp"

#include <nlohmann/json.hpp>

namespace recre {
namespace {

Json toJson(const std::vector<Problem>& problems) {
  Json list = Json::array();
  for (const Problem& problem : problems) list.push_back(recre::toJson(problem));
  return list;
}

}  // namespace

Json toJson(const Text& text) { return {{"fr", text.fr}, {"en", text.en}}; }

Json toJson(const Problem& problem) {
  Json parameters = Json::object();
  for (const auto& [name, value] : problem.parameters) parameters[name] = value;
  return {{"code", problem.code}, {"file", problem.file}, {"path", problem.path}, {"parameters", parameters}};
}

Json toJson(const Report& report) {
  return {{"ok", report.ok()}, {"errors", toJson(report.errors)}, {"advice", toJson(report.advice)}};
}

std::string toText(const Json& json, int indent) {
  return json.dump(indent, ' ', false, Json::error_handler_t::replace);
}

}  // namespace recre
