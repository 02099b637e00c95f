#include "server/visits/sketch.hpp"

#include <bit>

namespace recre::server {
namespace {

constexpr unsigned indexBits = 14;
constexpr size_t registerCount = size_t{1} << indexBits;

}  // namespace

Sketch::Sketch(std::string bytes) : registers_(std::move(bytes)) {
  if (registers_.size() != registerCount) registers_.assign(registerCount, 0);
}

double Sketch::add(uint64_t hash) {
  char& longest = registers_[hash % registerCount];
  const auto run = static_cast<char>(std::countl_zero(hash | (registerCount - 1)) + 1);
  if (run <= longest) return 0;

  double chances = 0;
  for (const char seen : registers_) chances += 1 / static_cast<double>(uint64_t{1} << (seen & 63));
  longest = run;
  return registerCount / chances;
}

}  // namespace recre::server
