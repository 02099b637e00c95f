// For the tests of readers, and for those that need a file read.
#pragma once

#include <stdexcept>
#include <string>
#include <utility>
#include <vector>

#include "engine/core/data_file.hpp"
#include "engine/core/problem.hpp"

namespace recre {

[[noreturn]] inline void failOn(const Problem& problem) {
  throw std::runtime_error(problem.file + ": " + problem.path + ": " + problem.code);
}

// Throws its first error.
template <typename Value>
Value valueOf(Loaded<Value> loaded) {
  if (!loaded.value) failOn(loaded.report.errors.front());
  return std::move(*loaded.value);
}

// Throws its first error, or else its first advice.
template <typename Value>
Value flawless(Loaded<Value> loaded) {
  if (loaded.value && !loaded.report.advice.empty()) failOn(loaded.report.advice.front());
  return valueOf(std::move(loaded));
}

// "path: code" for each.
inline std::vector<std::string> summaries(const std::vector<Problem>& problems) {
  std::vector<std::string> lines;
  lines.reserve(problems.size());
  for (const Problem& problem : problems) lines.push_back(problem.path + ": " + problem.code);
  return lines;
}

// Spoils a sound file in one place.
inline std::string replaced(std::string text, const std::string& from, const std::string& to) {
  const size_t place = text.find(from);
  if (place == std::string::npos) throw std::runtime_error("not in the text: " + from);
  return text.replace(place, from.size(), to);
}

}  // namespace recre
