// What the round has done to the cake, on a coarse grid: how much of its inside still stands behind the
// holes, where jelly trembles, and where blasts have left soot.
#pragma once

#include <vector>

#include "engine/core/image.hpp"
#include "engine/core/vec2.hpp"
#include "games/gouter/view/cake/stale_chunks.hpp"

namespace recre::gouter {

inline constexpr int wearCellSide = 16;

class Wear {
 public:
  void advance(const Sight& sight, const Terrain& lining, double seconds);

  // `amount` goes from 0 to 1, and less of it reaches the edge of the disc.
  void jiggle(Vec2 centre, double radius, double amount);
  void blacken(Vec2 centre, double radius, double amount);

  // A texel for each cell. Red is over a half where the lining shows; green the trembling, blue the soot.
  [[nodiscard]] const Image& image() const { return image_; }
  // They do not overlap, and cover all that there is to draw.
  [[nodiscard]] const std::vector<Area>& strips() const { return strips_; }
  // Round what is left of the cake above `y`; the whole map when nothing is.
  [[nodiscard]] Area boundsAbove(double y) const;

 private:
  using Grid = std::vector<float>;

  void serve(const Sight& sight);
  void count(const Terrain& terrain, const Terrain& lining, Area area);
  void blur(Grid& grid) const;

  void findWalls();
  void findStrips();
  void raise(Grid& grid, Vec2 centre, double radius, double amount) const;

  StaleChunks stale_;
  int columns_ = 0;
  int rows_ = 0;
  Grid solid_;  // The share of each cell, like the next.
  Grid lined_;
  Grid jelly_;
  Grid left_;
  Grid leftShown_;
  Grid tremor_;
  Grid soot_;
  Image image_;
  std::vector<Area> strips_;
};

}  // namespace recre::gouter
