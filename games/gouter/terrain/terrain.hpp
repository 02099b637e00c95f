// The cake: one material for each pixel. x goes right and y down, from the top left.
#pragma once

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

// A piece of cake. Its empty pixels are not part of it.
struct Patch {
  Area area;
  std::vector<MaterialId> pixels;  // Row by row.

  bool operator==(const Patch&) const = default;
};

class Terrain {
 public:
  Terrain() = default;
  Terrain(int width, int height);
  Terrain(int width, int height, std::vector<MaterialId> pixels);

  [[nodiscard]] int width() const { return width_; }
  [[nodiscard]] int height() const { return height_; }
  [[nodiscard]] std::span<const MaterialId> pixels() const { return pixels_; }

  // Empty outside the map.
  [[nodiscard]] MaterialId at(int x, int y) const {
    const bool isInside = x >= 0 && y >= 0 && x < width_ && y < height_;
    return isInside ? pixels_[static_cast<size_t>(y) * width_ + x] : material::empty;
  }
  [[nodiscard]] bool isSolid(int x, int y) const { return at(x, y) != material::empty; }

  // Sets an area, whatever was there. For building a cake: a game changes it through `apply`.
  void paint(Area area, MaterialId material);

  [[nodiscard]] int chunksAcross() const { return (width_ + chunkSide - 1) / chunkSide; }
  [[nodiscard]] int chunksDown() const { return (height_ + chunkSide - 1) / chunkSide; }
  // Changes whenever a pixel of the chunk does, so colliders, textures and bots each rebuild what is stale.
  [[nodiscard]] uint32_t revision(int column, int row) const {
    return revisions_[row * chunksAcross() + column];
  }

  // Sixteen hexadecimal digits, of the size and the pixels.
  [[nodiscard]] std::string hash() const;

 private:
  int width_ = 0;
  int height_ = 0;
  std::vector<MaterialId> pixels_;
  std::vector<uint32_t> revisions_;
};

}  // namespace recre::gouter
