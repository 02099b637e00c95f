#include "games/gouter/terrain/terrain.hpp"

#include <algorithm>
#include <cassert>
#include <cstring>

#define XXH_INLINE_ALL
#include <xxhash.h>

#include "engine/core/hash.hpp"

namespace recre::gouter {
namespace {

// A bit for each of eight bytes that is not zero. Both of our targets are little-endian.
uint64_t nonZeroBytes(uint64_t bytes) {
  constexpr uint64_t low = 0x7F7F7F7F7F7F7F7F;
  const uint64_t highBits = (((bytes & low) + low) | bytes) & ~low;
  return (highBits >> 7U) * 0x0102040810204080 >> 56U;
}

}  // namespace

Area overlapOf(Area first, Area second) {
  const int x = std::max(first.x, second.x);
  const int y = std::max(first.y, second.y);
  const Area overlap{x, y, std::min(first.right(), second.right()) - x,
                     std::min(first.bottom(), second.bottom()) - y};
  return overlap.isEmpty() ? Area{} : overlap;
}

Area boundsOf(Area first, Area second) {
  if (first.isEmpty()) return second;
  if (second.isEmpty()) return first;
  const int x = std::min(first.x, second.x);
  const int y = std::min(first.y, second.y);
  return {x, y, std::max(first.right(), second.right()) - x, std::max(first.bottom(), second.bottom()) - y};
}

Terrain::Terrain(int width, int height)
    : Terrain(width, height, std::vector<MaterialId>(static_cast<size_t>(width) * height)) {}

Terrain::Terrain(int width, int height, std::vector<MaterialId> pixels)
    : width_(width),
      height_(height),
      pixels_(std::move(pixels)),
      revisions_(static_cast<size_t>(chunksAcross()) * chunksDown()),
      bits_(revisions_.size()) {
  assert(pixels_.size() == static_cast<size_t>(width) * height);
  for (int y = 0; y < height_; ++y) {
    for (int column = 0; column < chunksAcross(); ++column) refreshBits(column, y);
  }
}

void Terrain::paint(Area area, MaterialId material) {
  const Area inside = overlapOf(area, this->area());
  const std::vector<MaterialId> line(inside.width, material);
  for (int y = inside.y; y < inside.bottom(); ++y) paintRow(inside.x, y, line);
}

void Terrain::paintRow(int x, int y, std::span<const MaterialId> materials) {
  assert(x >= 0 && y >= 0 && y < height_ && x + std::ssize(materials) <= width_);
  while (!materials.empty()) {
    const int column = x / chunkSide;
    const size_t count = std::min<size_t>(materials.size(), chunkSide - x % chunkSide);
    MaterialId* target = &pixels_[static_cast<size_t>(y) * width_ + x];
    if (std::memcmp(target, materials.data(), count) != 0) {
      std::memcpy(target, materials.data(), count);
      refreshBits(column, y);
      ++revisions_[y / chunkSide * chunksAcross() + column];
    }
    x += static_cast<int>(count);
    materials = materials.subspan(count);
  }
}

void Terrain::refreshBits(int column, int y) {
  const int x = column * chunkSide;
  const auto line = row(x, y, std::min(chunkSide, width_ - x));
  std::array<uint64_t, chunkSide / 8> words{};
  std::memcpy(words.data(), line.data(), line.size());

  static_assert(material::empty == 0x00 && material::plate == 0xFF);
  uint64_t solid = 0;
  uint64_t notPlate = 0;
  for (size_t index = 0; index < words.size(); ++index) {
    solid |= nonZeroBytes(words[index]) << (8 * index);
    notPlate |= nonZeroBytes(~words[index]) << (8 * index);
  }
  ChunkBits& chunk = bits_[y / chunkSide * chunksAcross() + column];
  chunk.solid[y % chunkSide] = solid;
  chunk.plate[y % chunkSide] = ~notPlate;
}

std::string Terrain::hash() const {
  Hasher hasher;
  hasher.add(width_, height_, XXH64(pixels_.data(), pixels_.size(), 0));
  return hasher.hex();
}

}  // namespace recre::gouter
