#include "games/gouter/terrain/run_length.hpp"

#include <algorithm>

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

std::vector<uint8_t> packRuns(std::span<const MaterialId> pixels) {
  std::vector<uint8_t> runs;
  for (auto start = pixels.begin(); start != pixels.end();) {
    const MaterialId material = *start;
    const auto end = std::find_if(start, pixels.end(), [=](MaterialId other) { return other != material; });
    runs.push_back(material);
    auto length = static_cast<size_t>(end - start);
    for (; length >= moreGroups; length >>= 7U) runs.push_back(static_cast<uint8_t>(length | moreGroups));
    runs.push_back(static_cast<uint8_t>(length));
    start = end;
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
