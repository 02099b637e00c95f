#pragma once

#include <stdexcept>
#include <string>
#include <vector>

#include "engine/core/problem.hpp"

namespace recre::duel {

// "path: code" for each.
inline std::vector<std::string> summaries(const std::vector<Problem>& problems) {
  std::vector<std::string> lines;
  lines.reserve(problems.size());
  for (const Problem& problem : problems) lines.push_back(problem.path + ": " + problem.code);
  return lines;
}

inline std::string replaced(std::string text, const std::string& from, const std::string& to) {
  const size_t place = text.find(from);
  if (place == std::string::npos) throw std::runtime_error("not in the text: " + from);
  return text.replace(place, from.size(), to);
}

}  // namespace recre::duel
