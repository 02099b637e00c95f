#include "engine/core/hash.hpp"

#include <cstring>

#define XXH_INLINE_ALL
#include <xxhash.h>

namespace recre {

void Hasher::addOne(double value) {
  uint64_t bits = 0;
  std::memcpy(&bits, &value, sizeof bits);
  addBits(bits);
}

void Hasher::addBits(uint64_t bits) {
  for (unsigned shift = 0; shift < 64; shift += 8) bytes_.push_back(static_cast<char>(bits >> shift));
}

std::string Hasher::hex() const {
  uint64_t hash = XXH64(bytes_.data(), bytes_.size(), 0);
  std::string digits(16, '0');
  for (auto digit = digits.rbegin(); digit != digits.rend(); ++digit, hash >>= 4U) {
    *digit = "0123456789abcdef"[hash & 15U];
  }
  return digits;
}

uint32_t seedOf(std::string_view name) { return XXH32(name.data(), name.size(), 0); }

}  // namespace recre
