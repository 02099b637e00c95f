#pragma once

namespace recre::gfx {

// In pixels, from the top left.
struct Rect {
  int x = 0;
  int y = 0;
  int width = 0;
  int height = 0;

  [[nodiscard]] int right() const { return x + width; }
  [[nodiscard]] int bottom() const { return y + height; }
  [[nodiscard]] Rect grown(int by) const { return {x - by, y - by, width + 2 * by, height + 2 * by}; }
  [[nodiscard]] Rect moved(int across, int down) const { return {x + across, y + down, width, height}; }
  [[nodiscard]] bool contains(const Rect& other) const {
    return other.x >= x && other.y >= y && other.right() <= right() && other.bottom() <= bottom();
  }
  [[nodiscard]] bool overlaps(const Rect& other) const {
    return other.x < right() && x < other.right() && other.y < bottom() && y < other.bottom();
  }
  bool operator==(const Rect&) const = default;
};

}  // namespace recre::gfx
