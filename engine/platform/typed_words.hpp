// What people type at the command line: names, which may be misspelt, and numbers.
#pragma once

#include <cstdint>
#include <span>
#include <stdexcept>
#include <string>
#include <string_view>
#include <utility>

#include "engine/core/problem.hpp"

namespace recre::platform {

// Suggests the nearest of `names`, or else lists them all. `place` is where it was typed, such as "--style".
// The code is misspelt-KIND or unknown-KIND, with the parameters {found}, and {nearest} or {choices}.
Problem unknownName(const std::string& place, std::string_view typed, std::span<const std::string_view> names,
                    const std::string& kind = "word");
Problem unknownName(const std::string& place, std::string_view typed, std::span<const std::string> names,
                    const std::string& kind = "word");

// Stops the argument parser. `main` words it.
struct UsageError : std::runtime_error {
  explicit UsageError(Problem cause) : std::runtime_error(cause.code), problem(std::move(cause)) {}

  Problem problem;
};

// These throw UsageError. A name may be in any case, and a number is decimal even after a 0.
size_t indexOfName(const std::string& place, std::string_view typed, std::span<const std::string_view> names);
int64_t wholeNumber(const std::string& place, std::string_view typed, int64_t min, int64_t max);
double realNumber(const std::string& place, std::string_view typed, double min, double max);

}  // namespace recre::platform
