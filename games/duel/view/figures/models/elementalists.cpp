#include "games/duel/view/figures/models/models.hpp"
#include "games/duel/view/figures/models/wardrobe.hpp"
#include "games/duel/view/figures/rig/face.hpp"

namespace recre::duel::sculpt {

void pyromancer(Doll& d) {
  constexpr Coat coat = cloth(0xd9531a, 0xff9a2e);
  constexpr Coat coal = cloth(0x33202e, 0x553038);
  constexpr Coat fire = magic(0xe02812, 0xffc21e);
  constexpr Coat blaze = magic(0xff7a14, 0xfff08a);
  d.legs({.hose = coal, .boots = leather, .hip = {9, 22}, .girth = 7.5});
  d.lathe(coal, {}, {{0, 17}, {12, 19}, {13, 34}, {9, 50}}, {.depth = 0.85});
  d.gem(blaze, {0, 44, 10}, {0, 35, 13}, 3);
  d.lathe(coat, {}, {{25, 10}, {15, 30}, {15, 42}, {9, 50}},
          {.depth = 0.9, .folds = 5, .tatters = 9, .trim = cloth(0xffd24a), .trimWidth = 4, .arc = 295});
  sash(d, {0, 29, 0}, {14.5, 13});
  d.arms({.sleeve = coat,
          .cuffs = cloth(0xffd24a),
          .hands = tanned,
          .shoulder = {12, 43, 0},
          .hand = {33, 36, 12},
          .offHand = {27, 30, 8}});

  d.head({0, 67, 2});
  sculptFace(d, {.skin = tanned,
                 .eyes = {.iris = 0xf59a1c, .lid = 0.14, .slant = 0.3, .brow = 0xb02c12, .browWidth = 3},
                 .mouth = {.lips = Lips::Grin, .width = 6.5},
                 .hasEars = true});
  d.loose({0, 10, -4}, {.swing = {3, 0, 4}, .pulse = 0.06, .seconds = 1.1});
  d.tube(fire, {{0, 5, -6, 20.5}, {1, 22, -5, 18}, {-4, 39, -4, 11}, {3, 54, -3, 5}, {-1, 68, -2, 0}});
  d.tube(fire, {{13, 8, -2, 7}, {22, 19, -3, 7}, {21, 30, -3, 4}, {26, 42, -3, 0}}).twin();
  d.tube(blaze, {{0, 15, 9, 6.5}, {-2, 25, 14, 6}, {3, 34, 12, 3}, {1, 43, 13, 0}});
  d.tube(fire, {{0, 2, -18, 8}, {0, 16, -27, 7}, {2, 36, -27, 0}});

  d.hand();
  staff(d, wood(0x3a2426, 0x5e3a2c), 34, 30);
  d.lathe(iron, {0, 28, 0}, {{2, 0}, {9, 4}, {11, 10}, {11, 10}, {0, 8}});
  d.spike(gold, {0, 33, 9}, {0, 46, 13}, 2.2).around(4, 90);
  flame(d, blaze, {0, 35, 0}, 7.5);
  d.rig.manners = {.fidget = {.head = {0, 30, 10}, .arm = {-20, -12}, .mouth = 0.5},
                   .wiggle = {.hand = {0, 0, 7}, .stretch = 0.03}};
}

void cryomancer(Doll& d) {
  constexpr Coat gown = cloth(0x5fb4e6, 0xd8f4ff);
  constexpr Coat ice = crystal(0x58b8ee, 0xf0fdff);
  constexpr Coat pale = skin(0xc9d8f2, 0xf2f6ff);
  d.lathe(gown, {}, {{27, 0}, {14, 13}, {14, 28}, {9, 42}, {12, 52}, {6, 60}}, {.depth = 0.9, .folds = 6});
  d.gem(ice, {0, 56, 8}, {0, 43, 14}, 3.6).around(2, 42).twin();
  d.gem(ice, {0, 0, 19}, {0, 17, 31}, 4.5).around(7, 51.4);
  sash(d, {0, 39, 0}, {10, 9});
  d.arms({.sleeve = gown,
          .cuffs = snowy,
          .hands = pale,
          .shoulder = {11, 53, 0},
          .hand = {30, 48, 14},
          .offHand = {22, 34, 8},
          .girth = {4, 5.5},
          .fist = 4.4});
  d.place({0, 60, -9}, {-32});
  d.gem(ice, {4, -2, 0}, {46, 4, 0}, 6).fan(4, 21).twin();

  d.head({0, 77, 2}, -16);
  sculptFace(d, {.skin = pale,
                 .skull = {20, 20, 19},
                 .eyes = {.iris = 0x2f9be8,
                          .at = {8.6, 0},
                          .lid = 0.3,
                          .slant = 0.18,
                          .brow = 0x6f8fd0,
                          .browWidth = 1.5,
                          .hasLashes = true},
                 .mouth = {.lips = Lips::Pout, .width = 4.4, .color = 0x5a6fd0},
                 .cheeks = 0xc4b8ee,
                 .nose = 1.8});
  constexpr Coat frost = hair(0x5a8ad8, 0xa8dcff);
  d.ball(frost, {0, 4, -4.5}, {21.5, 20, 20});
  d.tube(frost, {{1, 17, 9, 4.6}, {13, 12, 10, 5.4}, {20, -2, 5, 4.4}, {19, -18, 6, 0}}).twin();
  d.tube(frost, {{0, -4, -20, 7}, {0, -20, -25, 5.5}, {0, -36, -22, 0}});
  d.ring(d.team, {0, 20.5, -1}, {13, 13}, 2.8);
  d.gem(ice, {0, 18, 10}, {0, 53, 13}, 5.5);
  d.gem(ice, {8, 18, 6}, {15, 43, 8}, 4.5).twin();
  d.gem(ice, {10, 17, -4}, {22, 35, -7}, 4).twin();
  d.gem(ice, {0, 18, -10}, {0, 37, -15}, 4);

  d.hand();
  d.loose({0, 16, 3}, {.spin = {0, 0, 40}, .drift = {0, 2}}, {-30});
  d.star(magic(0xffffff, 0x7fdcff), {0, 16, 3}, 6, {11, 4}, {-30});
  d.rig.manners = {.tread = Tread::Glide,
                   .fidget = {.head = {-12, -32}, .offArm = {-60, 0, 30}, .lids = 1},
                   .wiggle = {.offArm = {0, 14}}};
}

void stormcaller(Doll& d) {
  constexpr Coat robe = cloth(0x39406e, 0x5c679e);
  constexpr Coat cloud = cloth(0x4a4f78, 0xb4bbd9);
  constexpr Coat spark = magic(0xffd92e, 0xfff7b0);
  constexpr Coat copper = metal(0xb0562c, 0xf09c5c);
  d.legs({.hose = robe, .boots = dusky, .hip = {10, 18}});
  d.lathe(robe, {}, {{21, 10}, {15, 28}},
          {.depth = 0.85, .folds = 5, .trim = cloth(0xffd92e), .trimWidth = 3});
  d.ball(dusky, {0, 39, 0}, {21, 15, 15});
  d.patch(spark, {{3, 47}, {-5, 38}, {1, 38}}).patch(spark, {{-1, 40}, {5, 40}, {-3, 31}});
  sash(d, {0, 27, 0}, {16, 13});
  d.arms({.sleeve = dusky,
          .cuffs = gold,
          .hands = dusky,
          .shoulder = {20, 44, 0},
          .hand = {38, 33, 11},
          .offHand = {33, 26, 7},
          .girth = {7.5, 5.5},
          .fist = 6.5});

  mantle(d, {0, 53, -3}, 27, 22);

  d.head({0, 66, 3});
  sculptFace(d, {.skin = dusky,
                 .skull = {19.5, 20, 19},
                 .eyes = {.iris = 0xffd92e, .at = {8, 1}, .size = {4.6, 5}, .lid = 0.2, .slant = 0.35},
                 .mouth = {.lips = Lips::Frown, .y = -12, .width = 4},
                 .nose = 3.8,
                 .hasEars = true});
  d.plate(snowy, {2, 6, 18.5}, {{0, 0}, {10, 3}, {10, 0.5}, {21, 10}, {13, 6.5}, {13, 9.5}, {0, 4}}, 3,
          {-10, 18})
      .twin();
  d.plate(snowy, {0, -7, 19},
          {{0, 1}, {12, 0}, {11, -5}, {18, -4}, {13, -19}, {13, -9}, {6, -10}, {7, -4}, {0, -2.5}}, 3,
          {0, 16})
      .twin();

  d.body();
  d.loose({0, 116, -8}, {.swing = {0, 8, 3}, .drift = {2, 1.5}, .seconds = 3.4});
  d.ball(cloud, {-1, 121, -9}, {17, 15, 15});
  d.ball(cloud, {17, 114, -7}, {14, 11, 13}).twin();
  d.ball(cloud, {-31, 111, -8}, {9, 7, 9});
  d.ball(cloud, {3, 113, -20}, {15, 10, 11});
  d.body();
  d.loose({-20, 108, -4}, {.swing = {0, 25}, .pulse = 0.25, .seconds = 0.6});
  d.plate(spark, {-24, 108, -4}, {{0, 0}, {8, 0}, {3, -9}, {8, -9}, {-5, -27}, {-1, -14}, {-6, -14}}, 3);

  d.hand();
  staff(d, copper, 31, 58);
  d.ring(copper, {0, 38, 0}, {7, 7}, 2).ring(copper, {0, 46, 0}, {5, 5}, 2);
  d.ball(magic(0x6fd8ff, 0xffffff), {0, 58, 0}, 5.5);
  d.spike(steel, {0, 62, 0}, {0, 78, 0}, 2);
  d.rig.manners = {.casting = Casting::Summon,
                   .fidget = {.head = {-28, -12}, .offArm = {-30, 0, 100}, .mouth = 0.7},
                   .wiggle = {.offArm = {0, 0, 14}}};
}

void geomancer(Doll& d) {
  constexpr Coat granite = stone(0x6b6472, 0xb5a99c);
  constexpr Coat clay = skin(0xb87448, 0xe0a36c);
  constexpr Coat amber = crystal(0xf08a1c, 0xffe27a);
  constexpr Coat smock = cloth(0x7a5a2e, 0xb98f45);
  d.legs({.hose = smock, .boots = clay, .hip = {13, 14}, .girth = 8, .foot = {8, 5, 10}});
  d.ball(smock, {0, 29, -2}, {28, 21, 21});
  sash(d, {0, 21, -2}, {26, 20});
  d.arms({.sleeve = clay,
          .shoulder = {25, 41, -2},
          .hand = {42, 18, 10},
          .offHand = {42, 18, 10},
          .girth = {8, 7},
          .fist = 0});
  d.arm({25, 41, -2});
  d.rock(granite, {29, 46, -3}, {13, 10, 14}, {0, 10, -25}).twin();
  d.gem(amber, {30, 50, -4}, {38, 70, -7}, 4.5).twin();
  d.rock(granite, {42, 17, 11}, {15, 16, 16}, {10, 20, 10}).twin();
  d.gem(amber, {46, 24, 14}, {54, 39, 19}, 3.6).twin();
  d.body();
  d.rock(granite, {0, 44, -18}, {15, 12, 10}, {20, 30});

  d.head({0, 55, 8});
  sculptFace(d, {.skin = clay,
                 .skull = {21, 17, 18},
                 .eyes = {.iris = 0x3f8a3a, .at = {8.5, 2}, .size = {4.2, 4.4}, .lid = 0.1},
                 .mouth = {.y = -8.5, .width = 9},
                 .nose = 4.6});
  d.tube(hair(0x5a3a28), {{2.5, 7, 16, 2}, {9, 9, 13.5, 3}, {18, 7, 8, 0}}).twin();
  d.tube(plant(0x47802e, 0x8fc44a), {{0, -14, 8, 6}, {0, -21, 13, 4.6}, {2, -28, 15, 0}});
  d.ball(plant(0x47802e, 0x8fc44a), {0, 13, -5}, {16, 9, 14});
  d.leaf(plant(0x5aa832, 0xb8e866), {0, 19, -2}, {10, 30, -2}, 3.4).twin();

  d.body();
  d.loose({0, 80, -8}, {.spin = {0, 30}, .drift = {0, 3}, .seconds = 3});
  d.place({0, 6, -8});
  d.rock(granite, {31, 86, 0}, {7, 8, 7}, {20, 0, 30}).around(3, 120);
  d.rock(amber, {-24, 95, 0}, {3.5, 4.5, 3.5}, {40, 0, 30}).around(2, 120);
  d.rig.manners = {.casting = Casting::Smash,
                   .fidget = {.head = {-6}, .arm = {-50, -25}, .offArm = {-50, -25}, .mouth = 0.6},
                   .wiggle = {.arm = {0, 16}, .offArm = {0, 16}}};
}

void tidecaller(Doll& d) {
  constexpr Coat sea = water(0x1478b8, 0x5fdcea);
  constexpr Coat foam = water(0xc4f0fa, 0xffffff);
  constexpr Coat scales = skin(0x22c4a8, 0x0e8a8e);
  constexpr Coat coral = hair(0xff8a7a, 0xe8467c);
  d.base();
  d.lathe(sea, {0, 0, -2}, {{27, 0}, {19, 8}, {16, 20}, {0, 24}}, {.folds = 5});
  d.loose({-10, 0, -8}, {.swing = {0, 0, 4}, .pulse = 0.03, .seconds = 2.4});
  d.tube(sea, {{-8, 10, -8, 14},
               {-30, 18, -10, 12},
               {-43, 40, -10, 10},
               {-39, 59, -10, 8},
               {-28, 59, -8, 5},
               {-30, 49, -6, 2}});
  d.stroke(foam, {{-14, 8}, {-35, 17}, {-47, 40}}, 2.6).stroke(foam, {{-23, 22}, {-35, 32}, {-40, 50}}, 2);
  d.ball(foam, {-43, 63, -9}, 7).ball(foam, {-33, 67, -8}, 6.5).ball(foam, {-50, 53, -9}, 5);
  d.base();
  d.ball(foam, {0, 2, 23}, {7, 5, 5}).around(3, 65);

  d.body();
  d.tube(scales, {{0, 40, 0, 10}, {2, 29, 7, 12}, {10, 19, 20, 9}, {22, 14, 26, 5}, {30, 19, 28, 3}});
  d.loose({29, 18, 28}, {.swing = {10, 0, 16}, .seconds = 1.7});
  d.leaf(coral, {28, 17, 28}, {47, 22, 30}, 6, {0, 0.5, 1}).leaf(coral, {29, 16, 28}, {32, 37, 27}, 6);
  d.body();
  d.lathe(scales, {}, {{9, 38}, {11.5, 52}, {6, 62}}, {.depth = 0.85});
  d.ball(foam, {0, 55, 9}, 2.6).around(3, 35).twin();
  sash(d, {0, 40, 1}, {10, 10});
  d.arms({.sleeve = tanned,
          .cuffs = gold,
          .hands = tanned,
          .shoulder = {11, 56, 0},
          .hand = {32, 52, 8},
          .offHand = {23, 41, 10},
          .girth = {3.8, 3.4},
          .fist = 4.6});

  d.head({0, 79, 2});
  sculptFace(
      d, {.skin = tanned,
          .skull = {21, 19, 19},
          .eyes = {.iris = 0x14b8b0, .size = {5.6, 7}, .brow = 0xb8385c, .browWidth = 1.5, .hasLashes = true},
          .mouth = {.width = 4.4, .color = 0xb02c48},
          .cheeks = 0xf08a72,
          .nose = 1.9});
  hairCap(d, coral);
  d.tube(coral, {{6, 19, 7, 6}, {-7, 17, 13, 6.5}, {-19, 7, 10, 5.5}, {-21, -8, 7, 4.6}, {-29, -14, 7, 0}});
  d.tube(coral, {{6, 21, 2, 4}, {4, 30, 0, 3}, {-3, 32, 0, 2}, {-5, 27, 0, 0}});
  d.star(skin(0xffc23a, 0xffe680), {14, 16, 13}, 5, {9, 4}, {-25, 30});
  d.plate(scales, {19, -3, 4}, {{0, -4}, {10, -5}, {7, 0}, {13, 4}, {8, 5}, {9, 11}, {0, 5}}, 2, {0, 20})
      .twin();
  d.loose({0, 0, -14}, {.swing = {4, 0, 7}, .seconds = 2.8});
  d.tube(coral, {{7, 0, -14, 12}, {11, -17, -18, 9}, {8, -29, -15, 6}, {16, -37, -17, 0}}).twin();

  d.hand();
  staff(d, gold, 30, 50);
  d.tube(gold, {{-10, 55, 0, 1}, {-9, 42, 0, 2.2}, {0, 36, 0, 2.4}, {9, 42, 0, 2.2}, {10, 55, 0, 1}});
  d.gem(gold, {0, 48, 0}, {0, 68, 0}, 3.8).gem(gold, {10, 49, 0}, {11, 62, 0}, 3).twin();
  d.rig.manners = {.tread = Tread::Glide,
                   .fidget = {.head = {0, -12, 14}, .offArm = {-40, 0, 110}, .lids = 1},
                   .wiggle = {.head = {0, 0, 5}, .offArm = {16}}};
}

}  // namespace recre::duel::sculpt
