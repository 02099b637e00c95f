// What the benchmarks share: timing, and the lines that `./run bench` reads.
#pragma once

#include <algorithm>
#include <cstddef>
#include <ctime>
#include <iomanip>
#include <iostream>
#include <optional>
#include <stdexcept>
#include <string_view>
#include <vector>

namespace recre {

// With neither, a value is only reported.
struct BenchTarget {
  std::optional<double> atMost;
  std::optional<double> atLeast;
};

// A line for each bound of `target`.
inline void printMeasure(std::string_view measure, double value, std::string_view unit,
                         const BenchTarget& target = {}) {
  const auto print = [&](std::string_view bound, std::optional<double> limit) {
    std::cout << R"({"measure":)" << std::quoted(measure) << R"(,"value":)" << value << R"(,"unit":)"
              << std::quoted(unit);
    if (limit) std::cout << ',' << std::quoted(bound) << ':' << *limit;
    std::cout << "}\n" << std::flush;
  };
  if (target.atLeast) print("atLeast", target.atLeast);
  if (target.atMost || !target.atLeast) print("atMost", target.atMost);
}

// Of the processor, so that other programs do not count.
template <typename Work>
double cpuMillisecondsOf(const Work& work) {
  const std::clock_t start = std::clock();
  work();
  return 1000.0 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
}

// `percent` is below 100.
inline double percentileOf(std::vector<double> values, size_t percent) {
  if (values.empty()) throw std::invalid_argument("nothing was measured");
  std::sort(values.begin(), values.end());
  return values[values.size() * percent / 100];
}

}  // namespace recre
