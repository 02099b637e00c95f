// What is wrong with a file. There is no prose here: page and command line word a problem from
// the catalogues (problems.json), where `{name}` stands for a parameter.
#pragma once

#include <optional>
#include <string>
#include <utility>
#include <vector>

namespace recre {

using Parameters = std::vector<std::pair<std::string, std::string>>;

struct Problem {
  std::string code;  // "out-of-range"
  std::string file;
  std::string path;  // "vagues[2][0].nombre"; empty for the file as a whole
  Parameters parameters;
};

struct Report {
  std::vector<Problem> errors;  // The file is refused.
  std::vector<Problem> advice;  // The file loads, but probably not as its author meant.

  [[nodiscard]] bool ok() const { return errors.empty(); }

  void append(const Report& other) {
    errors.insert(errors.end(), other.errors.begin(), other.errors.end());
    advice.insert(advice.end(), other.advice.begin(), other.advice.end());
  }
};

// Nothing half loads: `value` is there exactly when the report has no error.
template <typename Value>
struct Loaded {
  std::optional<Value> value;
  Report report;
};

template <typename Value>
Loaded<Value> loadedIfOk(Value value, Report report) {
  if (!report.ok()) return {std::nullopt, std::move(report)};
  return {std::move(value), std::move(report)};
}

}  // namespace recre
