// Walls, towers and roofs, for the castle and the landmarks. Each part is outlined by itself and
// laid over what is already there, so paint from the back to the front.
#pragma once

#include "games/gardiens/view/pixel/scenery/sketch.hpp"

namespace recre::gardiens::pixel {

inline constexpr Shades wallShades{{0x342c44, 0x686080, 0x948ca0, 0xbcb4b4, 0xdcd2c0, 0xf0e6d0}};

// A surface large enough for any building.
inline Sketch buildingSketch() { return {40, 64, 32}; }

// Its foot runs from `left` to `right`, at `foot` in the middle and `slope` lower for each pixel.
struct Wall {
  int left = 0;
  int right = 0;
  int foot = 0;
  int height = 0;
  double slope = 0;
  bool hasBattlements = true;

  [[nodiscard]] int footAt(int x) const { return foot + snap((x + 0.5 - (left + right) / 2.0) * slope); }
};

struct Tower {
  int x = 0;
  int foot = 0;
  int radius = 6;
  int height = 0;
};

// A tiled roof whose eave runs from `left` to `right`, and whose ridge is `inset` shorter at each end.
struct Roof {
  int left = 0;
  int right = 0;
  int eave = 0;
  int height = 0;
  int inset = 0;
};

void paintWall(Sketch& sketch, const Wall& wall);
void paintTower(Sketch& sketch, const Tower& tower);
void paintRoof(Sketch& sketch, const Roof& roof, const Shades& tiles);

// Returns the y of its tip.
int paintSpire(Sketch& sketch, const Tower& tower, const Shades& tiles);

// Two pixels wide, from its top left.
void paintWindow(Sketch& sketch, int x, int y, bool isLit);

}  // namespace recre::gardiens::pixel
