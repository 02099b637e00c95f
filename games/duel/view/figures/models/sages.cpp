#include "games/duel/view/figures/models/models.hpp"
#include "games/duel/view/figures/models/wardrobe.hpp"
#include "games/duel/view/figures/rig/face.hpp"

namespace recre::duel::sculpt {

void chronomancer(Doll& d) {
  constexpr Coat robe = cloth(0x6e4a22, 0xb8893c);
  constexpr Coat glass = crystal(0x9fd6dc, 0xe6fbff);
  d.legs({.boots = leather, .girth = 0});
  d.lathe(robe, {0, 0, -2}, {{20, 2}, {19, 22}, {15, 40}, {8, 48}},
          {.folds = 5, .trim = gold, .trimWidth = 4});
  sash(d, {0, 23, -2}, {18, 18});
  d.arms({.sleeve = robe,
          .cuffs = gold,
          .hands = fair,
          .shoulder = {13, 40, 0},
          .hand = {33, 26, 16},
          .offHand = {27, 26, 12}});

  d.head({0, 62, 7});
  sculptFace(d, {.skin = fair,
                 .skull = {20, 20, 19},
                 .eyes = {.iris = 0x5a8aa8, .at = {8.4, 1}, .size = {4.4, 4.8}, .lid = 0.3, .slant = -0.2},
                 .mouth = {.lips = Lips::None, .width = 3},
                 .nose = 4.6});
  d.ring(gold, {8.6, 0.5, 19}, {7, 7}, 1.1, {90, 14}).twin();
  d.tube(snowy, {{4, 10, 16, 2.6}, {13, 11, 14, 3}, {22, 5, 11, 0}}).twin();
  d.tube(snowy, {{12, -2, -8, 10}, {24, 2, -5, 6}, {32, 9, -5, 0}}).twin();
  d.tube(snowy, {{1, -8, 20, 3}, {9, -11, 19, 3.8}, {18, -8, 16, 0}}).twin();
  d.loose({0, -12, 12}, {.swing = {0, 0, 5}, .seconds = 2});
  d.tube(snowy, {{0, -15, 8, 11}, {0, -29, 12, 8}, {2, -44, 11, 4}, {9, -50, 11, 0}});

  constexpr Point dial{0, 94, -16};
  constexpr Turn lean{-4};
  d.body();
  for (const float yaw : {0.0F, 180.0F}) {
    d.place(dial, {yaw == 0 ? lean.pitch : -lean.pitch, yaw});
    d.lathe(stone(0xf0dfb0, 0xfff6dc), {}, {{31, 1}, {0, 1.5}}, {.turn = {90}});
    d.patch(soot, {{-1.5, 22}, {1.5, 22}, {1.5, 28}, {-1.5, 28}}).fan(12, 30);
  }
  d.place(dial, lean);
  d.ring(gold, {}, {31, 31}, 3.2, {90});
  d.box(gold, {0, 35.5, 0}, {3.6, 3.4, 2.4}).fan(12, 30);
  d.lathe(gold, {23, 33, 0}, {{0, 1}, {11, 0}, {11, 0}, {8, 7}, {0, 11}}, {.turn = {0, 0, -35}}).twin();
  for (const float length : {26.0F, 18.0F}) {
    d.body();
    d.loose(dial, {.spin = {0, 0, length > 20 ? -60.0F : -9.0F}}, lean);
    d.place(dial, {lean.pitch, 0, length > 20 ? -60.0F : 55.0F});
    d.gem(d.team, {0, -3, 2.5}, {0, length, 2.5}, 3).around(2, 180);
  }

  d.hand();
  d.loose({0, 18, 0}, {.swing = {0, 0, 8}, .drift = {0, 1}, .seconds = 2});
  d.lathe(magic(0xf0a52e, 0xffd966), {0, 6, 0}, {{7.5, 0}, {6, 7}, {1.6, 12}});
  d.lathe(glass, {0, 18, 0}, {{1.6, 0}, {6, 5}, {7.5, 12}});
  d.disc(gold, {0, 5, 0}, 9.5, 3).disc(gold, {0, 31, 0}, 9.5, 3);
  d.rig.manners = {.fidget = {.body = {6}, .head = {24, 0, 8}, .mouth = 0.5, .lids = 1},
                   .wiggle = {.head = {2}}};
}

void priestess(Doll& d) {
  constexpr Coat linen = cloth(0xdcd6e6, 0xffffff);
  constexpr Coat sun = magic(0xf5a524, 0xffe98a);
  d.lathe(linen, {}, {{34, 1}, {27, 11}, {23, 30}, {11, 43}, {11, 51}, {6, 57}},
          {.trim = gold, .trimWidth = 6});
  d.lathe(d.team, {}, {{31.5, 7}, {28.6, 11}, {24.6, 30}, {12.6, 43}},
          {.trim = gold, .trimWidth = 3, .arc = 34, .turn = {0, 180}})
      .around(2, 180);
  d.star(gold, {0, 22, 27.5}, 8, {5.5, 3.4}, {-8});
  d.ring(d.team, {0, 42, 0}, {12.5, 12.5}, 3);
  d.arms({.sleeve = linen,
          .cuffs = gold,
          .hands = dusky,
          .shoulder = {10, 50, 0},
          .hand = {33, 54, 15},
          .offHand = {13, 43, 20},
          .girth = {4, 7},
          .fist = 4.6});

  d.head({0, 74, 2});
  sculptFace(d, {.skin = dusky,
                 .skull = {20, 19, 19},
                 .eyes = {.iris = 0xc98a2e,
                          .at = {8.4, -0.5},
                          .lid = 0.1,
                          .slant = -0.16,
                          .brow = 0x35201e,
                          .browWidth = 1.5,
                          .hasLashes = true},
                 .mouth = {.width = 4, .color = 0x6a1c2c},
                 .cheeks = 0xc0664e,
                 .nose = 2.1});
  d.ball(linen, {0, 3, -5}, {23, 21, 20.5});
  d.ring(gold, {0, 1, 5}, {20.5, 20}, 2, {76});
  d.lathe(linen, {0, 0, -5}, {{28, -24}, {25.5, -8}, {22, 6}},
          {.depth = 0.92, .folds = 4, .trim = d.team, .trimWidth = 5, .arc = 230});
  d.loose({0, 12, -22}, {.spin = {0, 0, 9}}, {6});
  d.place({0, 12, -22}, {6});
  d.ring(sun, {}, {27, 27}, 2.2, {90});
  d.gem(sun, {0, 27, 0}, {0, 48, 0}, 3.8).fan(8, 45);
  d.gem(sun, {10.3, 25, 0}, {15, 36, 0}, 2.6).fan(8, 45);

  d.hand();
  d.loose({}, {.swing = {0, 0, 10}, .seconds = 1.6});
  d.rod(oak, {0, -6, 0}, {0, 9, 0}, 2);
  d.lathe(gold, {0, -22, 0}, {{0, 3}, {11, 0}, {11, 0}, {7.5, 6}, {6, 14}, {0, 18}});
  d.ball(iron, {0, -23, 0}, 2.8);
  d.rig.manners = {.tread = Tread::Glide,
                   .casting = Casting::Summon,
                   .fidget = {.head = {0, 14, -12}, .arm = {0, 0, 22}, .mouth = 0.6, .lids = 1},
                   .wiggle = {.body = {0, 0, 3}, .hand = {0, 0, 30}}};
}

void alchemist(Doll& d) {
  constexpr Coat coat = cloth(0x274a44, 0x3f7a66);
  constexpr Coat acid = magic(0x1e8a1e, 0xb8ff3c);
  constexpr Coat glass = crystal(0x9fe0c0, 0xe4fff4);
  constexpr Coat mask = cloth(0xd8c49a, 0xf8ecd0);
  d.legs({.hose = leather, .boots = iron, .hip = {8, 20}, .girth = 4, .foot = {5.5, 4.5, 11}});
  d.lathe(coat, {0, 0, 4}, {{19, 13}, {16, 30}, {13, 43}, {7, 49}}, {.folds = 4, .turn = {5}});
  d.dab(gold, {0, 37}, {1.8, 1.8}).dab(gold, {0, 19}, {1.8, 1.8});
  d.lathe(d.team, {0, 42, 8}, {{20, -3}, {16, 4}, {9, 9}}, {.folds = 5, .tatters = 3});
  d.arms({.sleeve = coat,
          .cuffs = leather,
          .hands = leather,
          .shoulder = {13, 40, 8},
          .hand = {31, 36, 22},
          .offHand = {25, 26, 14},
          .girth = {4.5, 5.5}});

  d.loose({0, 35, -12}, {.swing = {1, 0, 3}, .seconds = 2.6});
  d.place({-6, 64, -25}, {-6, 0, 16});
  d.lathe(glass, {}, {{0, -29}, {21, -20}, {29, 0}, {21, 20}, {7, 32}, {6.5, 46}, {9, 49}, {0, 49}},
          {.trim = acid, .trimWidth = 61});
  d.dab(magic(0xe4ffb0), {12, 8}, {3, 3}).around(4, 90);
  d.lathe(wood(0xa8703c, 0xd8a568), {0, 48, 0}, {{5, 0}, {7, 9}, {7, 9}, {0, 9}});
  d.ring(d.team, {0, -4, 0}, {28, 28}, 3.6);
  d.ring(d.team, {0, 36, 0}, {7, 7}, 2.2);

  d.head({3, 64, 14}, -10);
  d.ball(mask, {}, {19, 18, 18});
  d.dab(iron, {9, 3}, {7.6, 7.6}).twin();
  paintEyes(d, {.iris = 0xa6f03c, .at = {9, 3}, .size = {5, 5}, .glows = true});
  d.ring(gold, {9.4, 3, 15}, {7, 7}, 1.6, {82, 28}).twin();
  d.tube(mask, {{0, -5, 11, 8.5}, {0, -7, 25, 6}, {0, -14, 37, 2.6}, {0, -22, 41, 0}});
  d.ball(coat, {0, 2, -5}, {21, 20, 18});
  d.lathe(leather, {0, 14, -3}, {{0, 0}, {23, 0}, {23, 2}, {13, 3}, {13, 3}, {14.5, 13}, {14.5, 13}, {0, 14}},
          {.turn = {-12, 0, -8}});

  d.hand();
  d.lathe(magic(0xe03aa8, 0xff9ae0), {0, 3, 0}, {{0, 0}, {7, 1}, {2.4, 12}, {2.4, 17}, {0, 17}});
  d.loose({0, 24, 0}, {.drift = {1, 3}, .pulse = 0.3, .seconds = 1.2});
  d.ball(magic(0xff9ae0), {1, 26, 0}, 2.4);
  d.rig.manners = {.fidget = {.head = {8, 35, -10}, .arm = {-22, -14}}, .wiggle = {.hand = {0, 0, 22}}};
}

void windwalker(Doll& d) {
  constexpr Coat cloud = cloth(0xb4d4ee, 0xffffff);
  constexpr Coat robe = cloth(0xe09a1c, 0xffcf4a);
  constexpr Coat straw = wood(0xc79a4a, 0xf2d98a);
  d.loose({0, 16, 0}, {.swing = {0, 7}, .pulse = 0.05, .seconds = 3.2});
  d.ball(cloud, {0, 17, 15}, {14, 10, 13}).around(5, 72);
  d.tube(cloud, {{-18, 15, -2, 9}, {-37, 14, -2, 6}, {-47, 22, -2, 4}, {-40, 28, -2, 2}});
  d.body();
  d.tube(robe, {{6, 31, 0, 8}, {20, 30, 10, 6.5}, {4, 29, 18, 4.5}}).twin();
  d.ball(fair, {7, 33, 20}, {5.5, 3.2, 3.6}).twin();
  d.lathe(robe, {}, {{16, 26}, {14, 42}, {7, 55}}, {.depth = 0.9});
  d.ring(d.team, {0, 42, 0}, {15.5, 12}, 4.2, {0, 0, 35});
  d.ball(oak, {0, 47, 13}, 2.8).around(3, 26).twin();
  d.arms({.sleeve = robe,
          .hands = fair,
          .shoulder = {12, 48, 0},
          .hand = {30, 44, 14},
          .offHand = {24, 38, 14},
          .fist = 4.6});

  d.head({0, 69, 2}, -18);
  sculptFace(d, {.skin = fair,
                 .skull = {21, 18.5, 19},
                 .eyes = {.iris = 0x3a6a5a,
                          .at = {8.8, -1},
                          .size = {5.2, 5.4},
                          .lid = 0.4,
                          .slant = -0.06,
                          .brow = 0x3a2c34},
                 .mouth = {.y = -11, .width = 5.5},
                 .cheeks = 0xf59a84,
                 .hasEars = true});
  d.place({0, 11, -2}, {-10});
  d.lathe(straw, {}, {{0, 2}, {41, -1}, {41, 1}, {18, 9}, {0, 20}}, {.facets = 12});
  d.lathe(d.team, {0, 0.7, 0}, {{19, 8.6}, {11, 13.3}}, {.facets = 12});
  d.spike(oak, {0, 1.5, 39}, {0, 9.6, 18}, 1.1).around(6, 60);

  d.hand();
  d.loose({}, {.swing = {10, 0, 4}, .seconds = 2.1});
  d.place({0, 0, 3}, {-12, -12, -88});
  d.plate(cloth(0x6fd4b8, 0xeafff4), {}, {{0, 0}, {5.6, 30}, {0, 33}, {-5.6, 30}}, 1.6, {0, 16}).fan(6, 19);
  d.rod(oak, {0, -5, 1}, {0, 17, 1.4}, 1).fan(3, 47);
  d.rig.manners = {.tread = Tread::Glide,
                   .fidget = {.head = {-6, 10}, .arm = {-12}, .lift = 9, .lids = 1},
                   .wiggle = {.hand = {10, 35}}};
}

void astrologer(Doll& d) {
  constexpr Coat night = cloth(0x2e2480, 0x5a48c4);
  constexpr Coat moon = metal(0xf2c84a, 0xfff3b8);
  constexpr Coat starlight = magic(0xffe98a);
  d.legs({.boots = gold, .girth = 0, .foot = {4.5, 4, 9}});
  d.lathe(night, {}, {{21, 2}, {16, 24}, {12, 44}, {7, 53}}, {.trim = d.team, .trimWidth = 6});
  d.patch(starlight, {{0, 23}, {2.6, 18}, {0, 13}, {-2.6, 18}}).around(5, 72);
  d.lathe(d.team, {0, 45, 0}, {{19, -3}, {14, 4}, {8, 8}}, {.folds = 5, .tatters = 4});
  d.arms({.sleeve = night,
          .cuffs = gold,
          .hands = fair,
          .shoulder = {12, 44, 0},
          .hand = {27, 52, 18},
          .offHand = {25, 33, 9},
          .fist = 4.8});

  d.head({0, 69, 2});
  sculptFace(d, {.skin = fair,
                 .skull = {21, 19.5, 19.5},
                 .eyes = {.iris = 0x8a5ae8, .size = {6, 7.4}, .slant = -0.1, .hasLashes = true},
                 .mouth = {.y = -11.5, .width = 3, .color = 0xa83a52},
                 .cheeks = 0xf5a08c,
                 .nose = 2});
  constexpr Coat bob = hair(0x8a6ad8, 0xc9b0ff);
  hairCap(d, bob);
  d.tube(bob, {{16, 8, 1, 7}, {20, -7, 0, 8.5}, {27, -15, 0, 4}, {32, -10, 0, 0}}).twin();
  d.tube(bob, {{2, 16, 10, 5}, {4, 12, 16.5, 3.6}, {2, 7, 19.5, 0}}).twin();
  d.tube(bob, {{9, 15, 8, 5}, {13, 11, 13.5, 3.6}, {17, 5, 13.5, 0}}).twin();
  d.lathe(night, {0, 14, -2}, {{20, 0}, {17, 7}, {7, 15}, {0, 16}}, {.trim = gold, .trimWidth = 3});
  d.ribbon(moon, {{-8, 69, -3, 0},
                  {-19, 57, -3, 4},
                  {-16, 39, -3, 8},
                  {2, 32, -3, 8.5},
                  {19, 40, -3, 4.6},
                  {24, 54, -3, 0}});
  d.loose({5, 55, -3}, {.spin = {0, 70}, .drift = {0, 1.5}});
  d.star(starlight, {5, 55, -3}, 5, {8, 3.6});

  for (const float side : {1.0F, -1.0F}) {
    const Turn tilt{8, 0, 17 * side};
    const float radius = 41 + 4 * side;
    d.body();
    d.loose({0, 32, 0}, {.spin = {0, 14 + 36 * side}}, tilt);
    d.place({0, 32, 0}, tilt);
    d.ring(gold, {}, {radius, radius}, 1.2);
    d.ball(side > 0 ? stone(0xe0582e, 0xffb866) : stone(0x1c9ad0, 0x8af0d8), {radius * side, 0, 0},
           6.5F + side);
  }

  d.hand();
  d.place({0, 4, 0}, {30, 0, -32});
  d.lathe(gold, {}, {{0, -10}, {2.6, -10}, {3.4, 4}, {4.6, 4}, {5, 15}, {7, 15}, {7, 24}, {5, 24}},
          {.facets = 7});
  d.ball(magic(0x8ae0ff), {0, 23, 0}, {5.4, 2.4, 5.4});
  d.rig.manners = {
      .casting = Casting::Summon,
      .fidget = {.body = {-7}, .head = {-22, 22}, .arm = {-35, -12}, .hand = {-12}, .mouth = 0.45},
      .wiggle = {.body = {0, 3}}};
}

}  // namespace recre::duel::sculpt
