#include "games/duel/view/figures/models/wardrobe.hpp"

#include "games/duel/view/figures/rig/face.hpp"

namespace recre::duel::sculpt {

void sash(Doll& d, Point at, Flat radii) {
  const float r = radii.x;
  const float back = at.z - radii.y - 2;
  const float y = at.y;
  d.body();
  d.lathe(d.team, at, {{r, -5}, {r + 2.6F, -3}, {r + 1.8F, 3}, {r - 2, 5}}, {.depth = radii.y / r});
  if (d.isCloseUp) {
    d.ring(gold, {0, y, at.z + radii.y + 2.4F}, {3.4, 3.4}, 1.3, {90});
    d.ball(crystal(d.team.color, 0xffffff), {0, y, at.z + radii.y + 2.4F}, {2.8, 2.8, 1.8});
  }
  d.loose({0, y, back}, {.swing = {7, 0, 5}, .seconds = 2.3});
  d.leaf(d.team, {-1, y, back}, {15, y + 6, back - 3}, 5.5, {0, 0.5, -1}).twin();
  d.ribbon(d.team, {{1, y, back, 2}, {8, y * 0.4F, back - 13, 5}}, {0, 0.6, -1}).twin();
  d.body();
}

void mantle(Doll& d, Point neck, float radius, float drop) {
  d.body();
  d.loose(neck, {.swing = {3, 0, 2}, .seconds = 2.7});
  d.lathe(d.team, neck, {{radius, -drop}, {radius * 0.72F, -drop * 0.3F}, {radius * 0.36F, 0}},
          {.folds = 4, .tatters = 3, .arc = 200});
  d.body();
}

void hairCap(Doll& d, Coat coat) { d.ball(coat, {0, 4, -4.5}, {23.5, 20.5, 20.5}); }

void staff(Doll& d, Coat coat, float below, float above) {
  d.rod(coat, {0, -below, 0}, {0, above, 0}, 2.3);
  if (!d.isCloseUp) return;
  for (const float y : {3 - below, -9.0F, 9.0F, 12.5F}) d.ring(gold, {0, y, 0}, {2.3, 2.3}, 1.1);
}

void flame(Doll& d, Coat coat, Point at, float radius) {
  const float r = radius;
  d.loose(at, {.swing = {4, 0, 7}, .spin = {0, 50}, .pulse = 0.13, .seconds = 0.9});
  d.place(at);
  d.tube(coat, {{0, r * 0.7F, 0, r * 0.9F},
                {r * 0.15F, r * 1.5F, 0, r * 0.7F},
                {-r * 0.2F, r * 2.4F, 0, r * 0.3F},
                {r * 0.1F, r * 3.2F, 0, 0}});
  d.leaf(coat, {0, 0, r * 0.4F}, {0, r * 2, r * 1.2F}, r * 0.5F).around(3, 120);
  d.place();
}

void skull(Doll& d, uint32_t gaze, Point radii) {
  d.ball(ivory, {0, 1, 0}, radii);
  d.dab(soot, {8.4, 0}, {6.4, 7}, -18).twin();
  d.patch(soot, {{0, -5}, {2.2, -9.5}, {-2.2, -9.5}});
  d.stroke(stone(0x8a7a66), {{5, 16}, {7, 13}, {7, 13}, {4.5, 11}}, 1.1);
  paintEyes(d, {.iris = gaze, .at = {8, -0.4}, .size = {2.8, 3.4}, .glows = true});
  paintMouth(d, {.lips = Lips::None, .y = -11, .width = 5});
  d.ball(soot, {0, -15, radii.z - 10}, {9, 5, 7});
  d.place({0, -14, radii.z - 11.5F}, {0, -50});
  d.box(ivory, {0, 0, 9}, {1.45, 2.8, 1.5}).around(6, 20);
  d.place();
  d.ring(ivory, {0, -19.5, radii.z - 11}, {7.5, 7}, 2.4, {14});
}

void serpentHead(Doll& d, Coat scales) {
  d.ball(scales, {0, 0, 2}, {10, 8, 12});
  d.dab(skin(0xffe14a), {5, 2.4}, {3, 3});
  d.dab(skin(0xffe14a), {-5, 2.4}, {3, 3});
  d.dab(soot, {4.7, 2.4}, {1.1, 2.4}).dab(soot, {-4.7, 2.4}, {1.1, 2.4});
  d.stroke(soot, {{-6, -2}, {0, -3.4}, {6, -2}}, 1.1);
  d.leaf(skin(0xf0506a), {0, -3, 12}, {0, -8, 21}, 1.8, {0, 1, 0.4});
}

}  // namespace recre::duel::sculpt
