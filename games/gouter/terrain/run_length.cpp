#include "games/gouter/terrain/run_length.hpp"

#include <bit>
#include <cstring>

// A run is its material, then its length in groups of seven bits, lowest first. The top bit of a byte
// says that another group follows.
namespace recre::gouter {
namespace {

constexpr unsigned moreGroups = 0x80;

std::optional<size_t> takeLength(std::span<const uint8_t>& bytes) {
  size_t length = 0;
  for (unsigned shift = 0; shift < 28 && !bytes.empty(); shift += 7) {
    const unsigned group = bytes.front();
    bytes = bytes.subspan(1);
    length |= size_t{group & ~moreGroups} << shift;
    if (group < moreGroups) return length;
  }
  return std::nullopt;
}

}  // namespace

size_t lengthOfRun(std::span<const MaterialId> pixels) {
  const uint64_t eightAlike = pixels.front() * uint64_t{0x0101010101010101};
  size_t length = 0;
  for (uint64_t eight = 0; length + sizeof eight <= pixels.size(); length += sizeof eight) {
    std::memcpy(&eight, &pixels[length], sizeof eight);
    if (eight != eightAlike) return length + std::countr_zero(eight ^ eightAlike) / 8;  // Little-endian.
  }
  while (length < pixels.size() && pixels[length] == pixels.front()) ++length;
  return length;
}

std::vector<uint8_t> packRuns(std::span<const MaterialId> pixels) {
  std::vector<uint8_t> runs;
  while (!pixels.empty()) {
    size_t length = lengthOfRun(pixels);
    runs.push_back(pixels.front());
    pixels = pixels.subspan(length);
    for (; length >= moreGroups; length >>= 7U) runs.push_back(static_cast<uint8_t>(length | moreGroups));
    runs.push_back(static_cast<uint8_t>(length));
  }
  return runs;
}

std::optional<std::vector<MaterialId>> unpackRuns(std::span<const uint8_t> runs, size_t count) {
  std::vector<MaterialId> pixels;
  pixels.reserve(count);
  while (!runs.empty()) {
    const MaterialId material = runs.front();
    runs = runs.subspan(1);
    const auto length = takeLength(runs);
    if (!length || *length > count - pixels.size()) return std::nullopt;
    pixels.insert(pixels.end(), *length, material);
  }
  if (pixels.size() != count) return std::nullopt;
  return pixels;
}

}  // namespace recre::gouter
