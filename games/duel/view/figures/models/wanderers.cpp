#include "games/duel/view/figures/models/models.hpp"
#include "games/duel/view/figures/models/wardrobe.hpp"
#include "games/duel/view/figures/rig/face.hpp"

namespace recre::duel::sculpt {

void druid(Doll& d) {
  constexpr Coat antler = wood(0xa87c4e, 0xf5e6c4);
  constexpr Coat auburn = hair(0x7a3418, 0xc0622a);
  d.legs({.boots = tanned, .girth = 0, .foot = {5, 3.6, 8}});
  d.lathe(cloth(0x4a3a22, 0x7a6236), {}, {{17, 3}, {15, 30}, {8, 52}});
  d.leaf(plant(0x1f6a34, 0x3f9a3a), {0, 32, 12}, {0, 2, 28}, 8.5, {0, 0.4, 1}).around(8, 45);
  d.place({}, {0, 22});
  d.leaf(plant(0x2f8a34, 0x6fbe3c), {0, 44, 10}, {0, 17, 26}, 8, {0, 0.4, 1}).around(8, 45);
  d.place();
  d.leaf(d.team, {0, 54, 5}, {0, 36, 24}, 7, {0, 0.8, 1}).around(7, 51.4);
  d.arms({.sleeve = cloth(0x3f8a38),
          .cuffs = oak,
          .hands = tanned,
          .shoulder = {13, 43, 0},
          .hand = {33, 34, 14},
          .offHand = {29, 36, 14},
          .girth = {4, 5},
          .fist = 4.8});

  d.head({0, 69, 2});
  sculptFace(d, {.skin = tanned,
                 .skull = {21, 19.5, 19.5},
                 .eyes = {.iris = 0x4ab83a,
                          .size = {5.8, 5.8},
                          .lid = 0.16,
                          .slant = 0.12,
                          .brow = 0x6a2c14,
                          .hasLashes = true},
                 .cheeks = 0x6aa84a,
                 .nose = 2.2});
  hairCap(d, auburn);
  d.tube(auburn, {{2, 18, 8, 5}, {11, 14, 12, 5}, {19, 5, 9, 3.4}, {23, 3, 8, 0}}).twin();
  d.tube(auburn, {{0, 19, 8, 4}, {1, 15, 15, 3.6}, {-2, 9, 19, 0}});
  d.tube(auburn, {{0, -4, -18, 10}, {0, -20, -22, 7}, {3, -33, -22, 0}});
  d.leaf(tanned, {18, -3, 3}, {36, 1, 3}, 5).twin();
  d.tube(antler, {{10, 17, 0, 3.8}, {24, 27, 0, 3.6}, {42, 34, 0, 3}, {53, 52, 0, 0}}).twin();
  d.tube(antler, {{19, 24, 0, 3}, {20, 38, 2, 2.6}, {14, 50, 4, 0}}).twin();
  d.tube(antler, {{33, 31, 0, 3}, {36, 44, -2, 2.6}, {33, 59, -3, 0}}).twin();
  d.spike(antler, {40, 33, 0}, {55, 31, 4}, 2.6).twin();
  d.star(plant(0xffd23a, 0xffffff), {-14, 18, 16}, 6, {6, 3.6}, {-30, -25});
  d.loose({-27, 31, 2}, {.swing = {14, 20}, .drift = {0, 0.6}, .seconds = 1.3});
  d.ball(hair(0xffd23a, 0x4ab0f0), {-27, 36, 2}, 5.4);
  d.dab(soot, {-25, 37.4}, {0.9, 0.9}).dab(soot, {-29, 37.4}, {0.9, 0.9});
  d.spike(skin(0xff8a2e), {-27, 36, 6}, {-27, 35.5, 10.5}, 1.6);

  d.hand();
  d.tube(oak,
         {{0, -32, 0, 2}, {1, 0, 0, 2.4}, {0, 20, 0, 2.6}, {9, 31, 0, 2.6}, {3, 41, 0, 2.2}, {-5, 35, 0, 1}});
  d.ball(magic(0x7ae83a, 0xeaffa8), {1, 31, 0}, 4.4);
  d.rig.manners = {.casting = Casting::Summon,
                   .fidget = {.head = {-14, -14, -14}, .offArm = {-20, 0, 75}, .mouth = 0.4},
                   .wiggle = {.head = {0, 0, 4}}};
}

void runesmith(Doll& d) {
  constexpr Coat ginger = hair(0xf08a2e, 0xc24e18);
  constexpr Coat ruddy = skin(0xe89a7a, 0xffc4a0);
  constexpr Coat rune = magic(0x5ae8ff);
  d.legs({.hose = leather, .boots = iron, .hip = {10, 12}, .girth = 7, .foot = {8, 6, 11}});
  d.ball(metal(0x4a5470, 0x8490b0), {0, 24, 0}, {22, 18, 18});
  mantle(d, {0, 41, -4}, 27, 33);
  d.arms({.sleeve = d.team,
          .cuffs = steel,
          .hands = leather,
          .shoulder = {19, 33, 0},
          .hand = {36, 27, 12},
          .offHand = {32, 20, 8},
          .girth = {7, 6},
          .fist = 7});

  d.head({0, 50, 4});
  sculptFace(d, {.skin = ruddy,
                 .skull = {20, 18, 18},
                 .eyes = {.iris = 0x3a8ad8,
                          .at = {8.4, 1},
                          .size = {4.2, 4.6},
                          .lid = 0.15,
                          .slant = 0.25,
                          .brow = 0xd8641c,
                          .browWidth = 4},
                 .mouth = {.lips = Lips::None},
                 .nose = 5.4});
  d.tube(ginger, {{0, -14, 11, 10}, {0, -25, 16, 9}, {0, -35, 18, 5}, {0, -46, 19, 0}});
  d.tube(ginger, {{14, -7, 6, 7}, {10, -20, 13, 8}, {7, -37, 17, 0}}).twin();
  d.ring(gold, {0, -35, 18}, {5, 5}, 1.8);
  d.tube(ginger, {{2, -7, 19, 3.6}, {12, -10, 20, 4.6}, {17, -21, 20, 3.6}, {17, -33, 19, 0}}).twin();
  d.ring(gold, {17, -22, 20}, {3.6, 3.6}, 1.6).twin();
  d.ball(ginger, {0, -3, -6}, {22, 15, 16});
  d.place({0, 9, -2}, {-10});
  d.lathe(steel, {}, {{15, 1}, {21, 0}, {21, 0}, {19, 9}, {10, 17}, {0, 19}},
          {.trim = gold, .trimWidth = 11});
  d.tube(ivory, {{16, 8, 0, 6}, {28, 13, 0, 5.4}, {32, 25, 2, 3.6}, {26, 37, 4, 0}}).twin();
  d.ring(gold, {22, 9.6, 0}, {5.8, 5.8}, 1.4, {0, 0, -68}).twin();
  d.spike(gold, {0, 17, 0}, {0, 27, 0}, 3.4);

  d.hand();
  d.place({}, {-8, 0, -5});
  d.rod(oak, {0, -20, 0}, {0, 62, 0}, 3);
  d.box(stone(0x56607e, 0x9aa6c4), {0, 72, 0}, {21, 13, 13});
  d.stroke(rune, {{-7, 65}, {-7, 77}, {0, 80}, {7, 75}, {4, 66}, {-2, 68}, {0, 73}}, 2.4).around(2, 180);
  d.box(gold, {15, 72, 0}, {2.4, 13.4, 13.4}).around(2, 180);
  d.rig.manners = {.casting = Casting::Smash,
                   .fidget = {.head = {-8, -10}, .offArm = {-70, -45}, .lids = 0.5},
                   .wiggle = {.offArm = {14}}};
}

namespace {

void cobra(Doll& d, Point root, float height, float lean, float seconds) {
  constexpr Coat scales = skin(0x2e9a3a, 0x8ad83a);
  d.base();
  d.loose(root, {.swing = {3, 10, 9}, .pulse = 0.04, .seconds = seconds});
  d.place(root, {0, 0, lean});
  d.tube(scales,
         {{0, 0, 0, 4}, {4, height * 0.3F, 1, 3.8}, {-2, height * 0.62F, -2, 3.6}, {0, height, 0, 3.4}});
  d.ball(scales, {0, height - 7, -1}, {10.5, 12, 3.6});
  d.dab(skin(0xf5e68a), {0, height - 9}, {4.4, 7.5});
  d.place({root.x - onCircle(lean, height).x, root.y + onCircle(lean, height).y + 2, root.z + 2}, {-18},
          0.68);
  serpentHead(d, scales);
}

}  // namespace

void charmer(Doll& d) {
  constexpr Coat silk = cloth(0xf0dcb8, 0xfffaea);
  constexpr Coat vest = cloth(0x0e7a7a, 0x22b0a0);
  constexpr Coat beard = hair(0x241a2c);
  d.leg({8, 18, -4});
  d.ball(cloth(0xc0306e, 0xf0609a), {10, 14, -5}, {12, 12, 13}).twin();
  d.tube(gold, {{11, 3, 0, 4}, {14, 3, 11, 3.6}, {15, 9, 16, 0}}).twin();
  d.body();
  d.ball(vest, {0, 34, -5}, {17, 17, 15});
  d.dab(tanned, {0, 35}, {6.5, 10});
  sash(d, {0, 26, -5}, {16, 14});
  d.arms({.sleeve = silk,
          .hands = tanned,
          .shoulder = {15, 42, -4},
          .hand = {22, 41, 19},
          .offHand = {5, 42, 19},
          .girth = {4.5, 5},
          .fist = 4.6});

  d.head({0, 63, -2});
  sculptFace(d, {.skin = tanned,
                 .skull = {21, 18.5, 19},
                 .eyes = {.iris = 0x7a4420,
                          .at = {8.6, 0.5},
                          .size = {5, 5.4},
                          .lid = 0.24,
                          .slant = 0.04,
                          .brow = 0x241a2c},
                 .mouth = {.y = -11.5, .width = 3.6},
                 .cheeks = 0xe0805a,
                 .nose = 3.8,
                 .hasEars = true});
  d.tube(beard, {{1, -7.5, 18, 1.4}, {8, -10, 16, 2}, {12, -18, 14, 0}}).twin();
  d.ring(gold, {22, -10, 1}, {3.6, 3.6}, 1, {90}).twin();
  d.lathe(silk, {0, 9, -4}, {{19, 4}, {28, 18}, {20, 31}, {5, 41}, {0, 54}}, {.folds = 6});
  d.ring(silk, {0, 16, -3}, {20, 19}, 7, {0, 0, -12});
  d.ring(d.team, {0, 18, -3}, {22, 21}, 6, {0, 0, 16});
  d.ball(crystal(0x10b070, 0x8affc8), {0, 18, 25}, {4.6, 5.6, 3});
  d.ball(gold, {0, 62, -4}, 3.4);

  d.offHand();
  d.tube(wood(0x6a3418, 0xa8642e), {{6, 11, -1, 1.4}, {14, 6, 3, 4.4}, {22, 2, 4, 1.8}, {37, -4, 5, 1.8}});
  d.lathe(gold, {35, -3.2, 5}, {{2, 0}, {3, 5}, {6.5, 9}, {6.5, 9}, {0, 7}}, {.turn = {0, 0, -110}});

  d.base();
  d.lathe(wood(0x9a6a2e, 0xdcb060), {-29, 0, 16}, {{9, 0}, {14.5, 9}, {12, 18}, {12, 18}, {0, 14}});
  d.ring(d.team, {-29, 18, 16}, {12, 12}, 2.2);
  cobra(d, {-33, 14, 12}, 50, 13, 2.2);
  cobra(d, {-27, 14, 22}, 24, -4, 1.7);
  d.rig.manners = {.fidget = {.head = {4, -14}, .lids = 1},
                   .wiggle = {.body = {0, 5, 5}, .head = {0, 0, -7}}};
}

void spellknight(Doll& d) {
  constexpr Coat blade = magic(0x4ad0ff, 0xe0fbff);
  d.legs({.hose = iron, .boots = steel, .hip = {9, 22}, .girth = 6.5, .foot = {6.5, 6, 10}});
  d.lathe(steel, {}, {{18, 17}, {13, 28}, {13, 28}, {17, 41}, {9, 52}},
          {.depth = 0.85, .trim = gold, .trimWidth = 3});
  d.lathe(d.team, {}, {{20, 12}, {14.6, 28}, {14.6, 28}, {18.6, 41}, {12, 51}},
          {.depth = 0.85, .arc = 64, .turn = {0, 180}});
  d.ring(leather, {0, 28, 0}, {14, 12}, 2.4);
  mantle(d, {0, 51, -4}, 27, 43);
  d.arms({.sleeve = iron,
          .cuffs = gold,
          .hands = steel,
          .shoulder = {16, 45, 0},
          .hand = {35, 36, 12},
          .offHand = {27, 33, 14},
          .girth = {5, 5},
          .fist = 6});
  d.arm({16, 45, 0});
  d.lathe(steel, {19, 45, 0}, {{11.5, -3}, {9, 5}, {0, 9}},
          {.trim = gold, .trimWidth = 2.6, .turn = {0, 0, -28}})
      .twin();

  d.head({0, 69, 2});
  d.ball(steel, {}, {21, 21, 20.5});
  d.dab(soot, {0, 0}, {16, 8});
  d.stroke(soot, {{3, -11}, {3, -16}}, 1.6).twin();
  d.stroke(soot, {{8, -10}, {7.5, -14.5}}, 1.6).twin();
  paintEyes(
      d, {.iris = 0x5ae0ff, .at = {7.4, 0}, .size = {3.8, 4.6}, .lid = 0.14, .slant = 0.25, .glows = true});
  d.tube(gold, {{21, 1, 0, 3}, {15, 8, 14, 2.4}, {0, 9, 21.5, 2.6}}).twin();
  d.spike(gold, {0, 10, 20}, {0, -8, 22.5}, 2.6);
  d.rod(gold, {0, 19, -2}, {0, 26, -2}, 3.4);
  d.loose({0, 24, -2}, {.swing = {6, 0, 6}, .seconds = 1.9});
  const Coat plume = hair(d.team.color, d.team.tip);
  d.tube(plume, {{0, 26, -2, 2}, {4, 38, -3, 5}, {4, 50, -8, 4.6}, {-4, 58, -13, 0}});
  d.tube(plume, {{0, 26, -2, 2}, {-8, 33, -7, 5}, {-17, 27, -14, 4.6}, {-19, 14, -19, 0}});
  d.tube(plume, {{0, 26, -2, 3}, {-3, 40, -3, 6}, {-13, 46, -10, 7}, {-26, 40, -18, 5.5}, {-34, 27, -22, 0}});

  d.hand();
  d.place({}, {6, 0, -9});
  d.ribbon(blade, {{0, 8, 0, 5.4}, {0, 52, 0, 6}, {0, 52, 0, 6}, {0, 66, 0, 0}});
  d.tube(gold, {{-11, 10, 0, 2}, {0, 7, 0, 3}, {11, 10, 0, 2}});
  d.ball(gold, {0, -8, 0}, 3.2);
  d.offHand();
  d.place({-3, 0, 7}, {-14, -22});
  d.plate(gold, {}, {{0, 23}, {17, 17}, {15, -4}, {0, -30}, {-15, -4}, {-17, 17}}, 4);
  d.patch(d.team, {{0, 19.5}, {13.6, 14.6}, {12, -3}, {0, -24}, {-12, -3}, {-13.6, 14.6}});
  d.star(steel, {0, 3, 3}, 4, {12, 4});
  d.rig.manners = {.casting = Casting::Smash,
                   .fidget = {.head = {-8}, .arm = {-35, -40}, .hand = {0, 0, 8}, .stretch = 0.05},
                   .wiggle = {.hand = {0, 25}}};
}

void mycomancer(Doll& d) {
  constexpr Coat cream = skin(0xe8cfa8, 0xfff0d8);
  constexpr Coat moss = cloth(0x5a6a2e, 0x8fa548);
  const Coat cap = skin(d.team.color, d.team.tip);
  constexpr Coat spot = skin(0xfff4dc);
  d.legs({.boots = leather, .hip = {6, 10}, .girth = 0, .foot = {5, 4, 6}});
  d.lathe(moss, {}, {{18, 2}, {16, 14}, {9, 28}}, {.folds = 5, .tatters = 3});
  d.lathe(d.team, {0, 20, 0}, {{20, -4}, {15, 4}, {9, 8}}, {.folds = 6, .tatters = 4});
  d.arms({.sleeve = moss,
          .hands = cream,
          .shoulder = {11, 21, 2},
          .hand = {26, 19, 16},
          .offHand = {22, 13, 9},
          .girth = {3.6, 4.4},
          .fist = 4});

  d.head({0, 41, 5}, -20);
  sculptFace(d, {.skin = cream,
                 .skull = {20, 17, 18},
                 .eyes = {.iris = 0x6a3a22, .at = {8.8, -1}, .size = {5.4, 6.4}, .slant = -0.25},
                 .mouth = {.y = -10, .width = 2.8},
                 .cheeks = 0xf5987e,
                 .nose = 1.7});
  d.loose({0, 10, -4}, {.swing = {1.5, 0, 3}, .seconds = 2.6});
  d.place({0, 13, -5}, {-5});
  d.lathe(skin(0xb88a68, 0xf2dcb8), {}, {{10, -3}, {36.5, -0.5}});
  d.leaf(skin(0xfff0d8), {0, -4, 15}, {0, -1.5, 36}, 2, {1, 0, 0}).around(d.isCloseUp ? 20 : 1, 18);
  d.lathe(cap, {}, {{36, -0.5}, {42, 4}, {34, 20}, {17, 31}, {0, 34}});
  d.dab(spot, {0, 13}, {7.5, 6}).around(5, 72);
  d.dab(spot, {13, 26}, {5, 2.8}, -15).around(4, 90);
  d.dab(spot, {24, 7}, {3, 3}).around(5, 72);

  d.hand();
  d.tube(oak, {{-2, -16, 0, 1.6}, {2, 8, 3, 1.8}, {9, 21, 8, 1.6}, {19, 20, 11, 1.2}});
  d.loose({18, 19, 11}, {.swing = {6, 0, 12}, .seconds = 1.8});
  d.ball(magic(0xffb02e, 0xfff0a0), {18, 6, 11}, {5.6, 7, 5.6});
  d.lathe(iron, {18, 10, 11}, {{7.5, 0}, {2, 5}, {0, 10}}, {.facets = 6});
  d.rig.manners = {.tread = Tread::Hop,
                   .casting = Casting::Summon,
                   .fidget = {.head = {-10}, .stretch = -0.08, .mouth = 0.7, .lids = 1},
                   .wiggle = {.head = {0, 20, 4}}};
}

}  // namespace recre::duel::sculpt
