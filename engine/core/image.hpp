// Pixels in memory, row by row from the top left.
#pragma once

#include <cstddef>
#include <vector>

#include "engine/core/color.hpp"

namespace recre {

struct Image {
  int width = 0;
  int height = 0;
  std::vector<Color> pixels;

  Image() = default;
  Image(int columns, int rows, Color fill = {})
      : width(columns), height(rows), pixels(static_cast<size_t>(columns) * rows, fill) {}

  [[nodiscard]] bool contains(int x, int y) const { return x >= 0 && y >= 0 && x < width && y < height; }

  // Transparent outside the image.
  [[nodiscard]] Color get(int x, int y) const { return contains(x, y) ? pixels[indexOf(x, y)] : Color{}; }

  // Does nothing outside the image.
  void set(int x, int y, Color color) {
    if (contains(x, y)) pixels[indexOf(x, y)] = color;
  }

  bool operator==(const Image&) const = default;

 private:
  [[nodiscard]] size_t indexOf(int x, int y) const { return static_cast<size_t>(y) * width + x; }
};

}  // namespace recre
