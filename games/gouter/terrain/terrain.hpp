// The cake: one material for each pixel. x goes right and y down, from the top left.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "games/gouter/terrain/material.hpp"

namespace recre::gouter {

inline constexpr int chunkSide = 64;

// In pixels.
struct Area {
  int x = 0;
  int y = 0;
  int width = 0;
  int height = 0;

  [[nodiscard]] int right() const { return x + width; }
  [[nodiscard]] int bottom() const { return y + height; }
  [[nodiscard]] bool isEmpty() const { return width <= 0 || height <= 0; }
  [[nodiscard]] Area grown(int by) const { return {x - by, y - by, width + 2 * by, height + 2 * by}; }
  bool operator==(const Area&) const = default;
};

// Empty when they do not meet.
Area overlapOf(Area first, Area second);
// An empty one adds nothing.
Area boundsOf(Area first, Area second);

// A piece of cake. Its empty pixels are not part of it.
struct Patch {
  Area area;
  std::vector<MaterialId> pixels;  // Row by row.

  bool operator==(const Patch&) const = default;
};

// A word for each row of a chunk, with the leftmost pixel in the lowest bit.
struct ChunkBits {
  std::array<uint64_t, chunkSide> solid{};
  std::array<uint64_t, chunkSide> plate{};

  bool operator==(const ChunkBits&) const = default;
};

class Terrain {
 public:
  Terrain() = default;
  Terrain(int width, int height);
  Terrain(int width, int height, std::vector<MaterialId> pixels);

  [[nodiscard]] int width() const { return width_; }
  [[nodiscard]] int height() const { return height_; }
  [[nodiscard]] Area area() const { return {0, 0, width_, height_}; }
  [[nodiscard]] std::span<const MaterialId> pixels() const { return pixels_; }
  // `count` pixels from (x, y) to the right, all inside the map.
  [[nodiscard]] std::span<const MaterialId> row(int x, int y, int count) const {
    return pixels().subspan(static_cast<size_t>(y) * width_ + x, count);
  }

  // Empty outside the map.
  [[nodiscard]] MaterialId at(int x, int y) const {
    const bool isInside = x >= 0 && y >= 0 && x < width_ && y < height_;
    return isInside ? pixels_[static_cast<size_t>(y) * width_ + x] : material::empty;
  }
  [[nodiscard]] bool isSolid(int x, int y) const { return at(x, y) != material::empty; }

  // Sets an area, whatever was there. For building a cake: a game changes it through `apply`.
  void paint(Area area, MaterialId material);
  // Likewise, from (x, y) to the right. They must all be inside the map.
  void paintRow(int x, int y, std::span<const MaterialId> materials);

  [[nodiscard]] int chunksAcross() const { return (width_ + chunkSide - 1) / chunkSide; }
  [[nodiscard]] int chunksDown() const { return (height_ + chunkSide - 1) / chunkSide; }
  // Changes whenever a pixel of the chunk does, so colliders, textures and bots each rebuild what is stale.
  [[nodiscard]] uint32_t revision(int column, int row) const {
    return revisions_[row * chunksAcross() + column];
  }

  [[nodiscard]] const ChunkBits& bits(int column, int row) const {
    return bits_[row * chunksAcross() + column];
  }

  // Sixteen hexadecimal digits, of the size and the pixels.
  [[nodiscard]] std::string hash() const;

 private:
  void refreshBits(int column, int y);

  int width_ = 0;
  int height_ = 0;
  std::vector<MaterialId> pixels_;
  std::vector<uint32_t> revisions_;
  std::vector<ChunkBits> bits_;
};

}  // namespace recre::gouter
