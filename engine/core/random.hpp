// The one random generator (SplitMix64). It is a plain value, so it lives inside a game's state.
// Draw once per statement: C++ leaves the order of a call's arguments open.
#pragma once

#include <cstdint>

namespace recre {

// Spreads every input bit over the whole result.
constexpr uint64_t scramble(uint64_t bits) {
  bits = (bits ^ (bits >> 30U)) * 0xbf58476d1ce4e5b9ULL;
  bits = (bits ^ (bits >> 27U)) * 0x94d049bb133111ebULL;
  return bits ^ (bits >> 31U);
}

class Random {
 public:
  // Streams of one seed are independent of each other.
  explicit constexpr Random(uint32_t seed = 0, uint32_t stream = 0)
      : state_(scramble((uint64_t{stream} << 32U) | seed)) {}

  constexpr uint32_t next() {
    state_ += 0x9e3779b97f4a7c15ULL;
    return static_cast<uint32_t>(scramble(state_) >> 32U);
  }

  // In [0, 1).
  constexpr double unit() { return next() / 4294967296.0; }
  constexpr double between(double low, double high) { return low + (high - low) * unit(); }
  constexpr bool chance(double probability) { return unit() < probability; }
  // In [0, count).
  constexpr int below(int count) { return static_cast<int>(unit() * count); }

  [[nodiscard]] constexpr uint64_t state() const { return state_; }

  bool operator==(const Random&) const = default;

 private:
  uint64_t state_;
};

}  // namespace recre
