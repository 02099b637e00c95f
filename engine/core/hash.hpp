// A 64-bit fingerprint (XXH64) of a sequence of values, equal on every machine.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace recre {

class Hasher {
 public:
  // Integers of any width, enums and booleans hash by value; doubles by their bits.
  template <typename... Values>
  void add(Values... values) {
    (addOne(values), ...);
  }

  // Sixteen hexadecimal digits.
  [[nodiscard]] std::string hex() const;

 private:
  template <typename Whole>
  void addOne(Whole value) {
    addBits(static_cast<uint64_t>(value));
  }
  void addOne(double value);
  void addBits(uint64_t bits);

  std::string bytes_;
};

// A seed drawn from a name.
uint32_t seedOf(std::string_view name);

}  // namespace recre
