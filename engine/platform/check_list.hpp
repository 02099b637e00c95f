// What the games' `check` commands have in common: a line or a JSON entry for each file, and one exit status.
#pragma once

#include <string>

#include <nlohmann/json.hpp>

#include "engine/core/json.hpp"
#include "engine/platform/terminal.hpp"

namespace recre::platform {

class CheckList {
 public:
  CheckList(const Terminal& terminal, bool asJson) : terminal_(terminal), asJson_(asJson) {}

  // Prints `summary`, or keeps {"ok", "file", "errors", "advice"} followed by the fields of `understood`.
  void add(const std::string& name, const Report& report, const std::string& summary,
           const Json& understood = Json::object());

  // Prints the entries that were kept, and returns the exit status.
  [[nodiscard]] int finish() const;

 private:
  const Terminal& terminal_;
  bool asJson_;
  Json entries_ = Json::array();
  bool isAllOk_ = true;
};

}  // namespace recre::platform
