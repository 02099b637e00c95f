#pragma once

#include <stdexcept>
#include <string>
#include <vector>

#include "engine/core/problem.hpp"

namespace recre::gardiens {

// "path: code" for each.
inline std::vector<std::string> summaries(const std::vector<Problem>& problems) {
  std::vector<std::string> lines;
  lines.reserve(problems.size());
  for (const Problem& problem : problems) lines.push_back(problem.path + ": " + problem.code);
  return lines;
}

// Spoils a sound file in one place.
inline std::string replaced(std::string text, const std::string& from, const std::string& to) {
  const size_t at = text.find(from);
  if (at == std::string::npos) throw std::runtime_error("not in the text: " + from);
  return text.replace(at, from.size(), to);
}

}  // namespace recre::gardiens
