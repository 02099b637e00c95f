#include "games/gardiens/view/pixel/scenery/masonry.hpp"

#include <algorithm>

#include "engine/core/noise.hpp"

namespace recre::gardiens::pixel {
namespace {

// The stone `up` pixels above the ground: courses of blocks with faint joints, damp at the foot.
Color stoneAt(int x, int up, int tone) {
  const int course = up / 3;
  const int along = x + 100 + course % 2 * 3;
  const bool isJoint = up % 3 == 2 || along % 6 == 0;
  const double chance = unitAt(along / 6, course, 5);
  if (up < 3 && unitAt(x, 0, 9) * 4 - 1.5 > up) return mossShades[tone - 1];
  const Color face = wallShades[up < 2 ? tone - 1 : tone];
  if (isJoint) return mix(face, wallShades[tone - 2], chance < 0.6 ? 0.42 : 0.15);
  return chance > 0.82 ? mix(face, wallShades[tone - 1], 0.5) : face;
}

int toneOnCylinder(double across) {
  if (across < -0.8) return 3;
  if (across < -0.25) return 4;
  if (across < 0.25) return 3;
  return across < 0.65 ? 2 : 1;
}

// How much nearer the camera a cylinder's side is than its middle.
int bulgeAt(double across, double radius) {
  return snap(0.45 * radius * std::sqrt(std::max(0.0, 1 - across * across)));
}

}  // namespace

void paintWall(Sketch& sketch, const Wall& wall) {
  Sketch part = buildingSketch();
  const int tone = 3 - static_cast<int>(wall.slope < 0);
  for (int x = wall.left; x < wall.right; ++x) {
    const int foot = wall.footAt(x);
    const int top = foot - wall.height;
    for (int up = 0; up < wall.height; ++up) part.set(x, foot - up - 1, stoneAt(x, up, tone));
    if (!wall.hasBattlements) continue;
    const int along = (x - wall.left) % 5;
    part.box(x, top - 3, 1, 3, wallShades[along == 3 ? 0 : 1]);  // The walk, in the merlons' shade.
    part.set(x, top, wallShades[4]);
    part.set(x, top + 2, wallShades[tone - 2]);
    if (along >= 3) continue;
    part.box(x, top - 2, 1, 3, wallShades[along == 2 ? tone - 1 : tone]);
    part.box(x, top - 4, 1, 2, wallShades[4]);
  }
  part.outline(wallShades.ink());
  sketch.cover(part);
}

void paintTower(Sketch& sketch, const Tower& tower) {
  Sketch part = buildingSketch();
  for (int x = -tower.radius; x < tower.radius; ++x) {
    const double across = (x + 0.5) / tower.radius;
    const int foot = tower.foot + bulgeAt(across, tower.radius);
    for (int up = 0; up < tower.height; ++up) {
      const int underEave = up >= tower.height - 3 ? 1 : 0;
      part.set(tower.x + x, foot - up - 1, stoneAt(tower.x + x, up, toneOnCylinder(across) - underEave));
    }
  }
  part.outline(wallShades.ink());
  sketch.cover(part);
}

int paintSpire(Sketch& sketch, const Tower& tower, const Shades& tiles) {
  Sketch part = buildingSketch();
  const double radius = tower.radius + 1.5;
  const int height = snap(radius * 1.9);
  const int eave = tower.foot - tower.height;
  // Rings from the eave to the tip; every third is the shadow under a row of tiles.
  for (int up = 0; up <= height; ++up) {
    const double ring = 0.6 + (radius - 0.6) * std::pow(1 - static_cast<double>(up) / height, 1.2);
    for (int x = -snap(ring); x < snap(ring); ++x) {
      const double across = (x + 0.5) / ring;
      const int tone = toneOnCylinder(across) - 1 + static_cast<int>(up % 3 != 2 && across < 0.65);
      const int bulge = bulgeAt(across, ring);
      part.box(tower.x + x, eave - up - 1, 1, bulge + 1,
               tiles[tone - static_cast<int>(tone > 3 && up % 3 == 1)]);
    }
  }
  part.outline(tiles.ink());
  sketch.cover(part);
  return eave - height - 2;
}

void paintRoof(Sketch& sketch, const Roof& roof, const Shades& tiles) {
  Sketch part = buildingSketch();
  for (int up = 0; up < roof.height; ++up) {
    const int inset = roof.inset * up / (roof.height - 1);
    for (int x = roof.left + inset; x < roof.right - inset; ++x) {
      int tone = 2;
      if (x < roof.left + inset + 2 || up == roof.height - 1)
        tone = 4;
      else if (x >= roof.right - inset - 3)
        tone = 1;
      else if (up % 3 == 0 || unitAt((x + 100 + up / 3 * 2) / 4, up / 3, 3) < 0.25)
        tone = 3;
      if (up % 3 == 2 && up < roof.height - 1)
        --tone;
      else if ((x + 100 + up / 3 * 2) % 4 == 0 && tone == 3)
        tone = 2;
      part.set(x, roof.eave - up - 1, tiles[tone]);
    }
  }
  part.outline(tiles.ink());
  for (int x = roof.left; x < roof.right; ++x) {
    for (int y = roof.eave + 1; y < roof.eave + 3; ++y) {
      if (sketch.has(x, y)) sketch.set(x, y, mix(sketch.get(x, y), wallShades.ink(), 0.35));
    }
  }
  sketch.cover(part);
}

void paintWindow(Sketch& sketch, int x, int y, bool isLit) {
  sketch.box(x, y, 2, 4, wallShades.ink());
  sketch.box(x, y + 1, 2, 3, isLit ? glowing(rgb(0xf8b850)) : rgb(0x484870));
  if (isLit) sketch.box(x, y + 2, 1, 2, glowing(rgb(0xffe8a0)));
  sketch.box(x, y + 4, 2, 1, wallShades[4]);
}

}  // namespace recre::gardiens::pixel
