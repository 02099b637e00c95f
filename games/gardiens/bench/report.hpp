// One line of what `./run bench` reads.
#pragma once

#include <iostream>
#include <optional>
#include <string_view>

namespace recre::gardiens {

// With neither bound, the value is only reported.
struct Target {
  std::optional<double> atMost;
  std::optional<double> atLeast;
};

inline void report(std::string_view measure, double value, std::string_view unit, const Target& target = {}) {
  std::cout << R"({"measure":")" << measure << R"(","value":)" << value << R"(,"unit":")" << unit << '"';
  if (target.atMost) std::cout << R"(,"atMost":)" << *target.atMost;
  if (target.atLeast) std::cout << R"(,"atLeast":)" << *target.atLeast;
  std::cout << "}\n";
}

}  // namespace recre::gardiens
