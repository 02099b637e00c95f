// A HyperLogLog: it counts different hashes, and cannot give one back.
#pragma once

#include <cstdint>
#include <string>

namespace recre::server {

class Sketch {
 public:
  // From what `bytes()` gave. Anything else gives an empty sketch.
  explicit Sketch(std::string bytes = {});

  // How many newcomers this hash stands for: 0 when it changes nothing, and otherwise one over the
  // chance that a new hash would. Summed, these are an unbiased count with an error of about 0.7%
  // (the "historic inverse probability" estimate), which can also be split by country or browser.
  double add(uint64_t hash);

  [[nodiscard]] const std::string& bytes() const { return registers_; }

 private:
  std::string registers_;  // Each holds the longest run of leading zeros that it has seen, plus one.
};

}  // namespace recre::server
