#include "games/duel/view/figures/models/models.hpp"
#include "games/duel/view/figures/models/wardrobe.hpp"
#include "games/duel/view/figures/rig/face.hpp"

namespace recre::duel::sculpt {

void toad(Doll& d) {
  constexpr Coat hide = skin(0x4a8a2a, 0x94c83e);
  d.ball(hide, {0, 16, -5}, {24, 17, 23});
  d.dab(skin(0xf0e8a0), {0, 12}, {14, 9});
  d.ball(skin(0x3f7426), {10, 28, -18}, 3.4).twin();
  d.leg({18, 10, -8});
  d.ball(hide, {24, 12, -8}, {9, 12, 15}, {0, 25}).twin();
  d.ball(hide, {30, 2, 5}, {7, 2.6, 10}, {0, 35}).twin();
  d.arm({14, 18, 12});
  d.tube(hide, {{15, 18, 10, 4.6}, {14, 3, 19, 3.4}}).twin();
  d.ball(hide, {14, 2, 22}, {6, 2.4, 6}).twin();

  d.head({0, 31, 7});
  d.ball(hide, {}, {25, 13, 19});
  d.dab(skin(0xf0a070), {17, -1}, {3, 2}).twin();
  paintMouth(d, {.lips = Lips::Frown, .y = -2, .width = 13});
  d.ball(hide, {12, 12, 6}, 9).twin();
  paintEyes(d, {.iris = 0xf0a81c, .at = {12, 12.5}, .size = {5.8, 5.8}, .lid = 0.3, .slant = -0.15});
  d.place({0, 12, -7}, {-8, 0, -10});
  d.lathe(d.team, {}, {{14, 0}, {8, 4}, {4, 17}, {0, 29}}, {.trim = gold, .trimWidth = 2});
  d.head();
  d.loose({0, -9, 10}, {.pulse = 0.2, .seconds = 2.2});
  d.ball(skin(0xf0e8a0), {0, -10, 8}, {13, 7, 9});
  d.rig.manners = {.tread = Tread::Hop,
                   .casting = Casting::Bite,
                   .fidget = {.head = {-12}, .stretch = 0.12, .mouth = 0.8},
                   .wiggle = {.mouth = 0.3}};
}

void sheep(Doll& d) {
  constexpr Coat wool = hair(0xd8d0dc, 0xfffcf4);
  constexpr Coat muzzle = skin(0x4a3c52, 0x6e5c74);
  d.ball(wool, {0, 40, -5}, {19, 15, 21});
  d.place({0, 0, -5});
  d.ball(wool, {0, 30, 17}, 13.5).around(7, 51.4);
  d.place();
  d.ball(wool, {0, 38, -37}, 6.5);
  d.lathe(d.team, {0, 44.5, -7}, {{19, 0}, {13, 9}, {0, 12.5}}, {.trim = gold, .trimWidth = 2.4});
  d.arm({11, 20, 9});
  d.rod(muzzle, {11, 20, 9}, {11, 3, 10}, 3.8).twin();
  d.leg({11, 20, -18});
  d.rod(muzzle, {11, 20, -18}, {11, 3, -19}, 3.8).twin();
  d.body();
  d.ball(gold, {0, 24, 28}, 4.4);

  d.head({0, 46, 23});
  sculptFace(d, {.skin = muzzle,
                 .skull = {15.5, 16.5, 15},
                 .eyes = {.iris = 0xc98a3a, .at = {7, 2}, .size = {5, 5.8}, .slant = -0.3},
                 .mouth = {.y = -10, .width = 3.4, .color = 0x1e1428},
                 .nose = 0});
  d.patch(skin(0xf59ab0), {{-2.8, -5}, {2.8, -5}, {0, -8.4}});
  d.ball(wool, {0, 16, 1}, 8).ball(wool, {8, 13, 0}, 6.5).twin();
  d.loose({13, 6, 0}, {.swing = {0, 0, 10}, .seconds = 1.7});
  d.leaf(muzzle, {12, 7, 1}, {35, 1, 3}, 5.4).twin();
  d.rig.manners = {.tread = Tread::Hop,
                   .casting = Casting::Bite,
                   .fidget = {.body = {8}, .head = {34}, .lids = 1},
                   .wiggle = {.head = {4, 5}}};
}

void dragon(Doll& d) {
  constexpr Coat scales = skin(0x127a62, 0x3cc48a);
  constexpr Coat belly = skin(0xe8b84a, 0xffe89a);
  d.ball(scales, {0, 33, -3}, {24, 28, 22});
  d.dab(belly, {0, 33}, {14, 20});
  for (const float y : {24.0F, 33.0F, 42.0F})
    d.stroke(skin(0xc08a2e), {{-11, y + 1}, {0, y - 1}, {11, y + 1}}, 1.3);
  d.tube(scales, {{0, 50, -1, 14}, {0, 76, 4, 11}});
  d.gem(gold, {0, 58, -12}, {0, 70, -27}, 5).gem(gold, {0, 42, -21}, {0, 51, -37}, 5.5);
  d.legs({.hose = scales, .boots = scales, .hip = {17, 17}, .girth = 11, .foot = {9, 5.5, 14}});
  d.arms({.sleeve = scales,
          .hands = scales,
          .shoulder = {18, 48, 6},
          .hand = {24, 41, 23},
          .offHand = {24, 41, 23},
          .girth = {6, 4.6}});
  d.loose({0, 16, -20}, {.swing = {0, 14}, .seconds = 2.6});
  d.tube(scales, {{0, 17, -18, 13}, {10, 9, -38, 8}, {30, 11, -42, 5}, {42, 23, -34, 2.6}});
  d.leaf(d.team, {40, 20, -35}, {48, 41, -30}, 7);
  d.body();
  d.loose({12, 56, -12}, {.swing = {0, 14, 9}, .seconds = 1.8});
  d.place({12, 56, -13}, {-18, 14});
  d.plate(d.team, {},
          {{0, 0},
           {22, 46},
           {42, 42},
           {56, 20},
           {45, 22},
           {41, 16},
           {42, 2},
           {31, 8},
           {24, 4},
           {20, -10},
           {10, -5}},
          2)
      .twin();
  d.tube(scales, {{0, 0, 0, 4.4}, {22, 46, 0, 3.2}, {22, 46, 0, 3.2}, {42, 42, 0, 2.4}, {57, 19, 0, 0}})
      .twin();
  d.spike(scales, {22, 46, 0}, {42, 2, 0}, 2.4).twin();
  d.spike(scales, {22, 46, 0}, {20, -10, 0}, 2.4).twin();

  d.head({0, 91, 8});
  d.ball(scales, {}, {21, 18, 19});
  paintEyes(d, {.iris = 0xffb01c,
                .at = {9.4, 4},
                .size = {5.4, 5.8},
                .lid = 0.2,
                .slant = 0.38,
                .brow = 0x0a4a3e,
                .browWidth = 3});
  d.ball(scales, {0, -8, 17}, {15, 9.5, 15});
  d.dab(magic(0xff8a2e), {5, -3}, {1.7, 1.3}).twin();
  paintMouth(d, {.lips = Lips::Fangs, .y = -9.5, .width = 10});
  d.tube(ivory, {{10, 13, -3, 5}, {16, 26, -8, 4}, {14, 41, -8, 0}}).twin();
  d.gem(gold, {17, -2, -2}, {32, 3, -8}, 4.4).twin();
  d.rig.manners = {.casting = Casting::Bite,
                   .fidget = {.body = {-6}, .head = {-26}, .stretch = 0.06, .mouth = 1, .lids = 1},
                   .wiggle = {.head = {0, 9}}};
}

}  // namespace recre::duel::sculpt
