#include "games/duel/view/figures/models/models.hpp"
#include "games/duel/view/figures/models/wardrobe.hpp"
#include "games/duel/view/figures/rig/face.hpp"

namespace recre::duel::sculpt {

void necromancer(Doll& d) {
  constexpr Coat shroud = cloth(0x3c2068, 0x7e48c0);
  constexpr Coat ghost = magic(0xb8ffd0, 0x2ed88a);
  d.lathe(shroud, {}, {{20, 0}, {11, 26}, {9, 46}, {14, 62}, {7, 70}},
          {.depth = 0.9, .folds = 6, .tatters = 13});
  d.stroke(ivory, {{1, 58}, {5, 58}, {9, 60}}, 2).twin();
  d.stroke(ivory, {{1, 53.5}, {4, 53}, {8, 55}}, 2).twin();
  sash(d, {0, 42, 0}, {9, 8.5});
  d.tube(ivory, {{13, 63, -1, 5}, {22, 68, -2, 3.4}, {26, 79, -3, 0}}).twin();
  d.arms({.sleeve = shroud,
          .hands = ivory,
          .shoulder = {13, 60, 0},
          .hand = {33, 50, 10},
          .offHand = {29, 46, 14},
          .girth = {3.6, 6.5},
          .fist = 4.2});

  d.head({0, 88, 4}, -12);
  skull(d, 0x4af0a0, {17.5, 17, 17});
  d.tube(shroud, {{0, 1, -6, 20.5}, {0, 8, -18, 14}, {0, 3, -32, 6}, {0, -12, -36, 0}});
  d.ring(shroud, {0, -1, 5}, {18.5, 21}, 3.4, {84});

  d.hand();
  d.tube(wood(0x33242e, 0x6a5560), {{-2, -46, 0, 2}, {0, 0, 0, 2.4}, {5, 40, -2, 2.4}, {2, 80, -4, 2.6}});
  d.plate(steel, {2, 76, -4},
          {{5, 5},
           {-5, 9},
           {-16, 11},
           {-27, 10.5},
           {-38, 8},
           {-48, 3.4},
           {-57, -3},
           {-64, -11},
           {-68, -20},
           {-59, -13},
           {-50, -8.5},
           {-40, -5.5},
           {-28, -4},
           {-14, -4.5},
           {3, -8}},
          2.6, {-16});
  d.stroke(ghost, {{-10, 77}, {-30, 77}, {-50, 71}}, 2);
  d.ball(ivory, {2, 76, -4}, 6).spike(ivory, {2, 76, -4}, {17, 79, -4}, 4);
  d.leaf(d.team, {4, 68, -3}, {15, 42, -3}, 4);
  d.offHand();
  flame(d, ghost, {0, 7, 2}, 5);
  d.rig.manners = {.tread = Tread::Glide,
                   .casting = Casting::Smash,
                   .fidget = {.head = {6, -28, -18}, .offArm = {-25}, .mouth = 0.5},
                   .wiggle = {.mouth = 0.5}};
}

void vampire(Doll& d) {
  constexpr Coat black = cloth(0x2a1e44, 0x54407a);
  constexpr Coat sleek = hair(0x1a1428, 0x40345e);
  constexpr Coat pale = skin(0xcdbcdc, 0xf3ecf8);
  d.legs({.hose = black, .boots = sleek, .hip = {5, 28}, .girth = 4.4, .foot = {4, 3.6, 10}});
  d.lathe(cloth(0x5a1238, 0x8e1e4a), {}, {{9, 24}, {10, 34}, {14, 48}, {7, 56}}, {.depth = 0.8});
  d.patch(cloth(0xffffff), {{-6, 53}, {6, 53}, {0, 35}});
  d.gem(crystal(0xe01840, 0xff7a8a), {0, 43, 11}, {0, 52, 12}, 3.2);
  d.arms({.sleeve = black,
          .cuffs = snowy,
          .hands = pale,
          .shoulder = {13, 49, 0},
          .hand = {35, 53, 5},
          .offHand = {35, 53, 5},
          .girth = {4, 4},
          .fist = 4.2});
  const Outline collar = {{0, 0}, {14, 0}, {27, 20}, {44, 54}, {21, 44}, {0, 43}};
  d.place({-1, 53, -19}, {-4, -22});
  d.plate(d.team, {}, collar, 1.6).twin();
  d.plate(black, {0, 0, -1.6}, collar, 1.6).twin();
  d.place();
  d.lathe(black, {0, 0, -2}, {{15, 8}, {13, 36}, {11, 53}},
          {.folds = 2, .tatters = 10, .arc = 150, .lining = d.team});

  d.loose({8, 48, -6}, {.swing = {0, 9, 4}, .seconds = 2.4});
  const Outline wing = {{0, 2},    {30, 16},  {45, 4},   {53, -22}, {44, -16}, {37, -19},
                        {34, -34}, {26, -25}, {18, -27}, {12, -41}, {0, -30}};
  d.place({7, 48, -5}, {-16, 6});
  d.plate(d.team, {}, wing, 1.6).twin();
  d.plate(cloth(d.team.color, black.tip), {0, 0, -1.6}, wing, 1.6).twin();
  d.tube(black, {{0, 2, 0, 2.6}, {30, 16, 0, 2.6}, {30, 16, 0, 2.6}, {45, 4, 0, 2}, {53, -23, 0, 0}}).twin();
  d.spike(black, {30, 16, 1}, {34, -34, 1}, 1.8).twin();
  d.spike(black, {30, 16, 1}, {12, -41, 1}, 1.8).twin();
  d.spike(ivory, {30, 16, 0}, {29, 26, 0}, 2.4).twin();

  d.head({0, 73, 4});
  d.ball(pale, {}, {19, 21, 19});

  paintEyes(d,
            {.iris = 0xe82040, .at = {8, 0}, .size = {5, 5.6}, .lid = 0.26, .slant = 0.32, .brow = 0x1a1428});
  paintMouth(d, {.lips = Lips::Fangs, .y = -10, .width = 7});
  d.spike(pale, {0, -2, 17}, {0, -5, 24}, 2.6);
  d.ball(sleek, {0, 5, -4}, {20, 19.5, 19.5});
  d.ribbon(sleek, {{0, 22, 3, 11}, {0, 16.5, 12.5, 8}, {0, 8, 18.6, 0}}, {0, 1, 0.4});
  d.tube(sleek, {{14, 9, 6, 0}, {15, 13, -3, 5.5}, {23, 21, -10, 0}}).twin();
  d.leaf(pale, {16, -5, 3}, {30, 9, 1}, 4.4).twin();
  d.rig.manners = {
      .tread = Tread::Glide,
      .casting = Casting::Summon,
      .fidget = {.body = {-8}, .head = {-18}, .arm = {0, 0, 25}, .offArm = {0, 0, 25}, .mouth = 1, .lids = 1},
      .wiggle = {.head = {5}, .stretch = 0.03}};
}

void illusionist(Doll& d) {
  constexpr Coat tails = cloth(0x8e1c7a, 0xd040a8);
  constexpr Coat silk = cloth(0x33264f, 0x5e4a8c);
  constexpr Coat white = cloth(0xe6e0f0, 0xffffff);
  d.legs({.hose = silk, .boots = white, .hip = {4.5, 32}, .girth = 3.6, .foot = {4, 3.6, 10}});
  d.lathe(tails, {}, {{9, 28}, {8, 36}, {11, 50}, {5, 56}}, {.depth = 0.85});
  d.patch(white, {{-5, 53}, {5, 53}, {0, 37}});
  d.leaf(tails, {4, 38, -5}, {11, 7, -19}, 6, {0, 0.4, -1}).twin();
  d.ring(d.team, {0, 34, 0}, {8, 7}, 3);
  d.gem(d.team, {11, 53, 11}, {-1, 52, 11}, 4.6).twin();
  d.arms({.sleeve = tails,
          .cuffs = white,
          .hands = white,
          .shoulder = {11, 50, 0},
          .hand = {29, 47, 12},
          .offHand = {28, 42, 12},
          .girth = {3.4, 3.4},
          .fist = 4.8});

  d.head({0, 72, 1});
  sculptFace(d, {.skin = fair,
                 .skull = {17.5, 19, 17.5},
                 .eyes = {.iris = 0x2ea86a,
                          .at = {7.4, 0},
                          .size = {4.6, 6},
                          .lid = 0.2,
                          .brow = 0x2a1c30,
                          .browWidth = 1.6},
                 .mouth = {.lips = Lips::Grin, .y = -12, .width = 4.4},
                 .hasEars = true});
  d.tube(hair(0x2a1c30),
         {{0.5, -7, 17, 0.9}, {7, -8.4, 16, 1.3}, {17, -7.5, 13, 0.9}, {19, -3, 13, 0.8}, {16, -2, 13, 0}})
      .twin();
  d.spike(hair(0x2a1c30), {0, -17, 9}, {0, -23, 15}, 2.4);
  d.ball(hair(0x2a1c30), {0, 2, -5}, {18, 16, 16});
  d.place({0, 13, -3}, {4, 0, 5});
  d.lathe(silk, {},
          {{0, 0},
           {23, 1},
           {23, 3},
           {13, 3},
           {13, 3},
           {13, 20},
           {16.5, 42},
           {16.5, 42},
           {13, 42},
           {13, 42},
           {0, 36}});
  d.lathe(d.team, {}, {{13.8, 3}, {13.8, 14}});
  for (const float side : {1.0F, -1.0F}) {
    d.head();
    d.loose({-3, 52, 0}, {.swing = {6, 0, 7}, .seconds = 1.9F + 0.3F * side});
    d.place({-3.5F + 6 * side, 50, 0}, {6, 0, 5 - 14 * side});
    if (side > 0)
      d.ribbon(white, {{0, 0, 0, 3}, {0, 16, 0, 5.6}, {6, 23, 2, 5}, {16, 17, 4, 0}});
    else
      d.ribbon(white, {{0, 0, 0, 3}, {0, 18, 0, 6}, {0, 33, 0, 0}});
    d.dab(skin(0xff9ab4), {0, 14}, {2.4, 7});
  }

  d.offHand();
  for (const float roll : {62.0F, 32.0F, 2.0F}) {
    d.place({0, 0, 4 - roll / 30}, {-20, 0, roll});
    d.box(white, {0, 13, 0}, {6, 9, 0.5});
    d.patch(roll == 32 ? soot : d.team, {{0, 20}, {3.2, 15.5}, {0, 11}, {-3.2, 15.5}});
  }
  d.hand();
  d.rod(silk, {-2, -6, 0}, {7, 19, 3}, 1.6).rod(magic(0xffffff), {7, 19, 3}, {9, 24, 3.6}, 1.8);
  d.rig.manners = {
      .fidget =
          {.body = {20}, .head = {8}, .arm = {20, 0, 45}, .offArm = {-35, -50}, .stride = 14, .lids = 1},
      .wiggle = {.hand = {0, 0, 20}}};
}

void witch(Doll& d) {
  constexpr Coat rags = cloth(0x3f2c5c, 0x6e5094);
  constexpr Coat felt = cloth(0x463070, 0x7a58b0);
  constexpr Coat green = skin(0x74a844, 0xb4dc72);
  constexpr Coat straw = hair(0xb8802e, 0xf2d070);
  d.legs({.boots = leather, .girth = 0, .foot = {4.5, 4, 12}});
  d.lathe(rags, {0, 0, -4}, {{25, 1}, {22, 18}, {14, 36}}, {.folds = 6, .tatters = 6});
  d.dab(cloth(0xc9803a), {-9, 14}, {4.5, 4.5});
  d.ball(d.team, {0, 37, -8}, {21, 16, 20});
  d.leaf(d.team, {0, 44, -26}, {0, 10, -30}, 12);
  d.arms({.sleeve = rags,
          .hands = green,
          .shoulder = {15, 36, 2},
          .hand = {34, 28, 16},
          .offHand = {24, 28, 22},
          .girth = {4.5, 6},
          .fist = 4.6});

  d.head({0, 52, 13}, -18);
  sculptFace(d, {.skin = green,
                 .skull = {20, 18, 18},
                 .eyes = {.iris = 0xf0b81c,
                          .at = {8.8, 1.5},
                          .size = {5.2, 5.6},
                          .lid = 0.16,
                          .slant = 0.22,
                          .brow = 0x4a4458},
                 .mouth = {.lips = Lips::Grin, .y = -10.5, .width = 8},
                 .nose = 0});
  d.tube(green, {{0, -1, 15, 4.4}, {1, 0, 27, 4}, {3, -5, 36, 1.6}});
  d.ball(skin(0x6a7a3a), {4, 2.6, 26}, 1.7);
  d.tube(hair(0x9a94b4, 0xe0dcee), {{15, 8, -4, 6}, {22, -6, -4, 6}, {23, -16, -3, 3.6}, {30, -22, -2, 0}})
      .twin();
  d.place({0, 12, -4}, {-10, 0, 8});
  d.lathe(felt, {}, {{0, 0}, {38, -3}, {38, -3}, {38, -1}, {38, -1}, {28, 3}, {16, 6}});
  d.tube(
      felt,
      {{0, 7, 0, 16}, {1, 24, 2, 11}, {-1, 41, 5, 7}, {-13, 50, 6, 4.6}, {-25, 42, 6, 3}, {-31, 46, 6, 0}});
  d.lathe(d.team, {0, 0, 0.6}, {{18, 4}, {16.4, 13}, {14, 14}});
  d.dab(gold, {0, 8.6}, {4.4, 3.8}).dab(soot, {0, 8.6}, {2, 1.7});

  d.hand();
  d.place({}, {0, 0, -12});
  d.tube(oak, {{0, -26, 0, 2}, {1, 0, 0, 2.3}, {-1, 26, 0, 2.3}});
  d.tube(straw, {{-1, 25, 0, 3.6}, {-1, 40, 0, 8}, {-1, 58, 0, 0}});
  d.tube(straw, {{0, 27, 2, 2.6}, {0, 40, 6.5, 4.6}, {0, 54, 11, 0}}).around(5, 72);
  d.ring(leather, {0, 29, 0}, {4.6, 4.6}, 1.8);
  d.rig.manners = {.fidget = {.body = {-7}, .head = {-14, 0, 8}, .offArm = {-40}, .mouth = 0.9, .lids = 1},
                   .wiggle = {.head = {6}, .stretch = 0.05}};
}

void shade(Doll& d) {
  constexpr Coat dusk = cloth(0x2c2c3e, 0x5e5e7a);
  constexpr Coat wraps = cloth(0x6a7090, 0x9aa0bc);
  d.leg({8, 20, -4});
  d.tube(dusk, {{6, 20, -5, 7}, {21, 19, 7, 6}, {21, 5, 1, 4}}).twin();
  d.ball(wraps, {23, 3, 5}, {4.6, 3.6, 9}, {0, 25}).twin();
  d.body();
  d.ball(dusk, {0, 27, -2}, {14, 15, 13}, {25});
  d.ring(leather, {0, 22, -3}, {13, 12.5}, 2.2, {15});
  d.arms({.sleeve = dusk,
          .cuffs = wraps,
          .hands = wraps,
          .shoulder = {12, 34, 3},
          .hand = {33, 32, 16},
          .offHand = {32, 25, 18},
          .girth = {4.5, 4},
          .fist = 4.8});
  d.ring(d.team, {0, 38, 7}, {14, 14}, 5.5, {4});
  d.loose({0, 40, -8}, {.swing = {7, 12, 4}, .seconds = 1.5});
  d.ribbon(d.team,
           {{-2, 40, -7, 4}, {-17, 43, -20, 6}, {-30, 56, -26, 6}, {-43, 55, -30, 6}, {-54, 67, -34, 0}},
           {0, 0.7, 1});
  d.ribbon(d.team, {{0, 38, -7, 4}, {-11, 31, -22, 5}, {-26, 36, -32, 5}, {-40, 30, -38, 0}}, {0, 0.7, 1});

  d.head({0, 56, 9});
  d.ball(skin(0x120e22), {}, {19, 17, 17});
  paintEyes(d, {.iris = 0x8af0ff, .at = {8, 0}, .size = {5.4, 5}, .lid = 0.3, .slant = 0.45, .glows = true});
  d.tube(dusk, {{0, 1, -6, 20.5}, {0, 16, -8, 15}, {2, 32, -12, 7}, {9, 46, -20, 0}});
  d.tube(dusk, {{0, -17, 8, 3}, {16, -9, 8, 3.6}, {17, 6, 9, 3.8}, {0, 19, 14, 3.4}}).twin();

  d.hand();
  d.ribbon(steel, {{2, 5, 0, 3.4}, {8, 18, 2, 4.6}, {7, 36, 4, 0}});
  d.rod(gold, {-3, 7, 0}, {8, 4, 0}, 1.6);
  d.offHand();
  d.ribbon(steel, {{-4, 0, 2, 3.4}, {-16, -2, 6, 4.6}, {-29, 6, 8, 0}}, {0, 0.7, 1});
  d.rod(gold, {-5, -5, 4}, {-6, 5, 0}, 1.6);
  d.rig.manners = {
      .tread = Tread::Hop,
      .fidget = {.body = {4, -14}, .head = {0, -38}, .arm = {-15}, .stretch = -0.1, .lids = 0.35},
      .wiggle = {.hand = {0, 0, 28}}};
}

}  // namespace recre::duel::sculpt
