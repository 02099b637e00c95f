#include "games/duel/view/figures/models/models.hpp"
#include "games/duel/view/figures/models/wardrobe.hpp"
#include "games/duel/view/figures/rig/face.hpp"

namespace recre::duel::sculpt {

void wolf(Doll& d) {
  constexpr Coat fur = hair(0x56648a, 0x93a3c4);
  constexpr Coat bib = hair(0xcfd6ea, 0xffffff);
  d.tube(fur, {{0, 27, -19, 12}, {0, 28, -4, 12}, {0, 32, 8, 15}});
  d.leaf(bib, {0, 42, 21}, {0, 14, 23}, 11);
  d.ring(d.team, {0, 39, 12}, {14, 14}, 4, {32});
  d.leaf(d.team, {0, 47, 5}, {0, 39, -22}, 11, {0, 1, 0});
  d.arm({9, 26, 12});
  d.tube(fur, {{9, 26, 12, 6}, {10, 5, 15, 4.2}}).twin();
  d.ball(bib, {10, 3, 17}, {5.4, 4, 7}).twin();
  d.leg({10, 25, -19});
  d.tube(fur, {{9, 24, -18, 8}, {12, 12, -23, 4.6}, {12, 5, -21, 4}}).twin();
  d.ball(bib, {12, 3, -18}, {5, 4, 7}).twin();
  d.body();
  d.loose({0, 31, -28}, {.swing = {0, 18, 14}, .seconds = 0.9});
  d.tube(hair(0x56648a, 0xf0f4ff), {{0, 31, -27, 4}, {8, 38, -37, 8}, {18, 52, -38, 7}, {22, 66, -32, 0}});

  d.head({0, 55, 18});
  d.ball(fur, {}, {19, 16, 16});
  paintEyes(
      d,
      {.iris = 0xffc02e, .at = {8.4, 3}, .size = {4.6, 4.8}, .lid = 0.18, .slant = 0.35, .brow = 0xe6ecfa});
  d.ball(bib, {0, -6, 17}, {8.5, 6.5, 12});
  paintMouth(d, {.y = -8.5, .width = 4.6});
  d.ball(soot, {0, -2.5, 28}, {3.8, 2.8, 2.8});
  d.tube(bib, {{8, -6, 6, 7}, {17, -7, 3, 6}, {26, -4, -1, 0}}).twin();
  d.ribbon(fur, {{11, 10, -1, 8}, {17, 32, 0, 0}}).twin();
  d.dab(skin(0xe89aa8), {13.6, 19}, {2.2, 5}, -15).twin();
  d.rig.manners = {.casting = Casting::Bite,
                   .fidget = {.body = {-8}, .head = {-42}, .mouth = 0.8, .lids = 1},
                   .wiggle = {.head = {0, 0, 3}}};
}

void skeleton(Doll& d) {
  d.legs({.hose = ivory, .boots = ivory, .hip = {7, 20}, .girth = 2.8, .foot = {4.4, 3, 8}});
  d.rod(ivory, {0, 20, -2}, {0, 46, -2}, 2.4);
  d.ring(ivory, {0, 40, 1}, {10, 7}, 1.9)
      .ring(ivory, {0, 34.5, 1}, {9.5, 7}, 1.9)
      .ring(ivory, {0, 29, 1}, {7, 5.5}, 1.7);
  d.lathe(d.team, {}, {{14, 11}, {9, 22}, {0, 24}}, {.depth = 0.8, .folds = 5, .tatters = 7});
  d.arms({.sleeve = ivory,
          .hands = ivory,
          .shoulder = {11, 41, 0},
          .hand = {27, 33, 11},
          .offHand = {24, 30, 11},
          .girth = {2.8, 2.2},
          .fist = 4});

  d.head({0, 63, 2});
  skull(d, 0x4af0a0, {19, 17, 17});
  d.lathe(d.team, {0, 8, -2}, {{10, 0}, {19.5, 0}, {19.5, 0}, {14, 9}, {0, 13}}, {.turn = {-22, 0, 8}});
  d.leaf(d.team, {-14, 7, -9}, {-32, 13, -13}, 4.4).leaf(d.team, {-14, 6, -9}, {-28, -7, -13}, 4.4);

  d.hand();
  d.plate(metal(0x8a5a3c, 0xc4c8d4), {},
          {{-3, 6}, {4, 6}, {6, 18}, {3, 21}, {7, 24}, {8, 34}, {0, 43}, {-2, 28}}, 2.2, {10, 0, -14});
  d.rod(iron, {-6, 7, 1}, {9, 4, 1}, 1.8);
  d.offHand();
  d.lathe(oak, {-2, 0, 4}, {{0, 0}, {13, 0}, {13, 0}, {12, 2.5}, {0, 4}}, {.turn = {72, -22}});
  d.ball(iron, {-3.4, 1, 7.4}, 4);
  d.rig.manners = {.casting = Casting::Smash,
                   .fidget = {.head = {0, 170}},
                   .wiggle = {.head = {0, 0, 6}, .stretch = 0.02}};
}

void hydra(Doll& d) {
  constexpr Coat scales = skin(0x17785a, 0x4cc46e);
  constexpr Coat crest = skin(0xf08a2e, 0xffd24a);
  d.ball(scales, {0, 17, -3}, {24, 17, 23});
  d.dab(skin(0xe6dc8a), {0, 15}, {12, 11});
  d.tube(scales, {{0, 11, -20, 10}, {14, 7, -34, 6}, {30, 11, -32, 3.6}, {36, 22, -27, 0}});
  d.gem(d.team, {0, 28, -12}, {0, 44, -20}, 6).gem(d.team, {0, 20, -21}, {0, 32, -33}, 5);
  d.leg({16, 10, 6});
  d.ball(scales, {19, 5, 14}, {8, 6, 10}, {0, 25}).twin();
  for (const float side : {1.0F, -1.0F}) {
    d.body();
    d.loose({10 * side, 26, 2}, {.swing = {5, 10, 7}, .seconds = 2.3F + 0.4F * side});
    d.tube(scales, {{10 * side, 24, 2, 8}, {27 * side, 36, 0, 6.5}, {33 * side, 58, 5, 6}});
    d.ring(d.team, {29 * side, 41, 1}, {6.5, 6.5}, 2.4, {0, 0, -25 * side});
    d.place({34 * side, 63, 8}, {-14, 16 * side}, 1.2);
    serpentHead(d, scales);
    d.gem(crest, {0, 4, 0}, {0, 17, -6}, 3.6);
  }
  d.body();
  d.tube(scales, {{0, 26, 4, 9}, {0, 48, -2, 7.5}, {0, 72, 4, 7}});
  d.ring(d.team, {0, 46, -2}, {7.5, 7.5}, 2.6);

  d.head({0, 82, 8});
  d.ball(scales, {}, {16, 13, 15});
  paintEyes(d, {.iris = 0xffd22e, .at = {7.4, 3}, .size = {4.4, 4.6}, .lid = 0.2, .slant = 0.4});
  d.ball(scales, {0, -5, 12}, {11, 7, 11});
  d.dab(soot, {3.4, -1.6}, {1, 1}).twin();
  paintMouth(d, {.lips = Lips::Fangs, .y = -6, .width = 7});
  d.gem(crest, {0, 9, 0}, {0, 27, -6}, 4.4).gem(crest, {11, 5, -3}, {24, 15, -8}, 3.6).twin();
  d.rig.manners = {.tread = Tread::Hop,
                   .casting = Casting::Bite,
                   .fidget = {.head = {10, 50}, .mouth = 0.6},
                   .wiggle = {.head = {8}, .mouth = 0.4}};
}

void decoy(Doll& d) {
  constexpr Coat sack = cloth(0xc9a468, 0xf0d8a0);
  constexpr Coat straw = hair(0xd8a02e, 0xffe680);
  constexpr Coat silk = cloth(0x241a3c, 0x4a3a70);
  d.rod(oak, {0, 0, 0}, {0, 50, 0}, 3);
  d.rod(oak, {-36, 46, 0}, {36, 46, 0}, 2.2);
  d.lathe(cloth(0x8e1c7a, 0xd040a8), {}, {{17, 17}, {13, 36}, {12, 48}, {4, 53}},
          {.depth = 0.75, .folds = 5, .tatters = 7});
  d.disc(cloth(0xffffff), {0, 34, 11}, 10, 2, {82});
  d.dab(d.team, {0, 34}, {7, 7}).dab(cloth(0xffffff), {0, 34}, {3.2, 3.2});
  d.tube(d.team, {{10, 46, 0, 5}, {27, 45, 0, 6}}).twin();
  d.place({31, 45, 0}, {0, 0, -30});
  d.spike(straw, {}, {14, 0, 0}, 2.6).fan(3, 30).twin();

  d.head({0, 68, 1});
  d.ball(sack, {}, {18, 17, 17});
  d.stroke(soot, {{-9, -6}, {0, -10}, {9, -6}}, 1.2);
  d.stroke(soot, {{2, -7.6}, {2.4, -12}}, 1).twin();
  d.stroke(soot, {{6, -5.6}, {7.4, -9.6}}, 1).twin();
  paintEyes(d, {.iris = 0xd040a8, .at = {7.4, 2}, .size = {4.8, 4.8}});
  d.spike(skin(0xf0782e), {0, -2, 15}, {0, -2, 28}, 3);
  d.spike(straw, {13, 8, -2}, {27, 2, -2}, 3.6).twin();
  d.place({2, 12, -2}, {-6, 0, -16});
  d.lathe(silk, {}, {{0, 0}, {20, 0}, {20, 2}, {11, 3}, {11, 3}, {13, 21}, {13, 21}, {0, 21}});
  d.lathe(d.team, {}, {{11.8, 3}, {12.4, 9}});
  d.rig.manners = {.tread = Tread::Hop,
                   .casting = Casting::Bite,
                   .fidget = {.head = {0, 0, 18}},
                   .wiggle = {.body = {0, 14, 8}}};
}

void sporeling(Doll& d) {
  constexpr Coat flesh = skin(0xdcc8b0, 0xfff4e0);
  constexpr Coat cap = skin(0x7a3cc0, 0xc07af0);
  d.legs({.hose = flesh, .boots = flesh, .hip = {7, 10}, .girth = 4, .foot = {5, 3.6, 7}});
  d.arms({.sleeve = flesh,
          .hands = flesh,
          .shoulder = {14, 21, 0},
          .hand = {24, 23, 5},
          .offHand = {24, 19, 5},
          .girth = {3, 3},
          .fist = 3.6});
  d.ring(d.team, {0, 12, 0}, {13, 12.5}, 3.6);

  d.head({0, 25, 0});
  sculptFace(d, {.skin = flesh,
                 .skull = {17, 18, 16},
                 .eyes = {.iris = 0x7a3cc0, .at = {7, 1}, .size = {4.4, 5.4}},
                 .mouth = {.y = -6.5, .width = 3},
                 .cheeks = 0xf5a8b4,
                 .nose = 0});
  d.loose({0, 12, -2}, {.swing = {3, 0, 6}, .seconds = 1.5});
  d.place({0, 12, -3}, {-6});
  d.lathe(cap, {}, {{0, 2}, {23, -1}, {23, -1}, {17, 11}, {10, 25}, {0, 32}});
  d.dab(magic(0xc8ffb0), {0, 8}, {3.6, 3.6}).around(5, 72);
  d.dab(magic(0xc8ffb0), {4, 20}, {2.4, 2.6}).around(3, 120);
  d.rig.manners = {.tread = Tread::Hop,
                   .casting = Casting::Bite,
                   .fidget = {.arm = {0, 0, 50}, .offArm = {0, 0, 50}, .lift = 5, .mouth = 0.8},
                   .wiggle = {.lift = 5, .stretch = 0.1}};
}

}  // namespace recre::duel::sculpt
