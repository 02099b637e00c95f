// What lies at each pixel of a piece of land, before it is given a colour.
#pragma once

#include <vector>

#include "engine/gfx/rect.hpp"
#include "games/gardiens/view/landscape/landscape.hpp"
#include "games/gardiens/view/pixel/scenery/soils.hpp"

namespace recre::gardiens::pixel {

struct Plot {
  Soil soil = Soil::Grass;
  uint8_t terrace = 0;
  uint8_t water = 0;   // 0 on land and bridges; otherwise the distance to the shore (ground.hpp).
  uint8_t upkeep = 0;  // How much is left here of the road's ruts or stones.
  int16_t road = 0;    // Pixels from the road's edge, negative on it.
};

constexpr bool isGrass(Soil soil) { return soil <= Soil::Undergrowth; }

class Survey {
 public:
  Survey(const Landscape& landscape, gfx::Rect area);

  // The pixel must be in the area.
  [[nodiscard]] const Plot& at(int x, int y) const { return plots_[indexAt(x, y)]; }

 private:
  [[nodiscard]] size_t indexAt(int x, int y) const {
    return static_cast<size_t>(y - area_.y) * area_.width + x - area_.x;
  }

  gfx::Rect area_;
  std::vector<Plot> plots_;
};

}  // namespace recre::gardiens::pixel
