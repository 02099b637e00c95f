#pragma once

#include <nlohmann/json.hpp>

#include "engine/core/json.hpp"
#include "games/gardiens/service/workbench.hpp"

namespace recre::gardiens {

// Each problem with its "message", so that a script needs no catalogue.
inline Json wordedJson(const Workbench& bench, const std::vector<Problem>& problems) {
  Json list = Json::array();
  for (const Problem& problem : problems) {
    list.push_back(toJson(problem));
    list.back()["message"] = bench.word(problem.code, problem.parameters);
  }
  return list;
}

}  // namespace recre::gardiens
