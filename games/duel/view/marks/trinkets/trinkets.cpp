#include "games/duel/view/marks/trinkets/trinkets.hpp"

#include "games/duel/view/kit/frame.hpp"

namespace recre::duel::sculpt {

void raisedBlock(Sculptor& s) {
  constexpr float top = raisedHeight / cellsPerUnit;
  constexpr Drape square{.facets = 4, .turn = {0, 45}};
  s.lathe(stone(0x7a5a44, 0xa8805a), {}, {{70, 0}, {70, 6}, {64, 9}, {64, top - 10}}, square);
  s.lathe(stone(0xc09a62, 0xf0cf90), {}, {{64, top - 10}, {70, top - 9}, {70, top - 3}, {66, top}, {56, top}},
          square);
  s.lathe(stone(0x7a5a44), {}, {{56, top}, {53, top - 2}, {0, top - 2}}, square);
  s.lathe(stone(0xd0a868, 0xe6c080), {19, top, 19}, {{26, -2}, {24, 0}, {0, 0}}, square).around(4, 90);
  s.plate(magic(0xffe08a), {0, 12, 46}, {{0, 15}, {14, 4}, {14, -2}, {0, 8}, {-14, -2}, {-14, 4}}, 2)
      .around(4, 90);
  s.rock(stone(0x8a6848, 0xc09a62), {41, 15, 41}, {8, 16, 8}).around(4, 90);
}

void cornerStones(Sculptor& s) {
  s.gem(crystal(0xa8a8c0, 0xffffff), {41, 0, 41}, {41, 22, 41}, 6).around(4, 90);
}

void iceCrystals(Sculptor& s) {
  constexpr Coat ice = crystal(0x58b0ee, 0xf0fdff);
  s.gem(ice, {32, -2, 32}, {37, 34, 36}, 7.5).around(2, 180);
  s.gem(ice, {34, -2, 26}, {43, 19, 17}, 5.5).around(2, 180);
  s.gem(ice, {26, -2, 35}, {15, 16, 41}, 5).around(2, 180);
  s.gem(ice, {-33, -2, 32}, {-38, 20, 36}, 6).around(2, 180);
}

void brambleBush(Sculptor& s) {
  constexpr Coat stem = wood(0x8a4a4a, 0x7ab83c);
  constexpr Coat thorn = wood(0xc9a86a, 0xfff0c0);
  s.tube(stem, {{-30, 0, 30, 3.6}, {-12, 27, 35, 3.2}, {18, 25, 27, 2.8}, {31, 4, 6, 2}}).around(3, 120);
  s.tube(stem, {{8, 0, 38, 3}, {6, 15, 18, 2.6}, {-14, 13, 2, 0}}).around(3, 120);
  s.spike(thorn, {-12, 28, 35}, {-16, 39, 38}, 2.8).around(3, 120);
  s.spike(thorn, {4, 29, 32}, {6, 40, 31}, 2.8).around(3, 120);
  s.spike(thorn, {20, 24, 27}, {29, 30, 31}, 2.8).around(3, 120);
  s.spike(thorn, {-24, 13, 33}, {-34, 18, 37}, 2.8).around(3, 120);
  s.leaf(plant(0x2a6a30, 0x6ab83c), {18, 22, 27}, {16, 12, 48}, 7, {0, 1, 0.3}).around(3, 120);
  s.gem(skin(0x8a1444, 0xe8406a), {-3, 27, 36}, {-3, 17, 39}, 4.4).around(3, 120);
}

void toadstools(Sculptor& s) {
  constexpr Coat stalk = skin(0xc8b8c8, 0xfff4e0);
  constexpr Coat cap = skin(0x8a3cc8, 0xe08af5);
  s.spike(stalk, {27, 3, 27}, {29, 24, 29}, 4.4).around(3, 120);
  s.lathe(cap, {29, 15, 29}, {{12, 0}, {8, 8}, {0, 12}}).around(3, 120);
  s.lathe(magic(0x7ac83a, 0xdcff9a), {6, 0, 38}, {{2, 0}, {5.5, 6}, {0, 11}}).around(3, 120);
}

void toyCloud(Sculptor& s) {
  constexpr Coat grey = cloth(0x6e7290, 0xd4d8ea);
  s.ball(grey, {27, 18, 27}, 19).around(4, 90);
  s.ball(grey, {0, 40, 30}, {18, 16, 14}).around(4, 90);
}

void fallingStone(Sculptor& s) { s.rock(stone(0xff7a2e, 0x4a3440), {}, {19, 19, 19}); }

void bubble(Sculptor& s) { s.ball(water(0xffffff), {0, 50, 0}, {56, 60, 56}); }

void bucklers(Sculptor& s) {
  for (const float yaw : {0.0F, 120.0F, 240.0F}) {
    s.place({}, {0, yaw});
    s.plate(steel, {0, 0, 45}, {{0, 16}, {13, 12}, {11, -4}, {0, -17}, {-11, -4}, {-13, 12}}, 3, {-18});
    s.star(gold, {0, 2, 46.5}, 4, {9, 3.4}, {-18});
  }
}

void winglet(Sculptor& s) {
  constexpr Coat feather = hair(0x6fe8c0, 0xffffff);
  s.leaf(feather, {}, {14, 36, 0}, 6.5).leaf(feather, {}, {24, 23, 1}, 6).leaf(feather, {}, {24, 7, 2}, 5);
}

void roots(Sculptor& s) {
  s.tube(wood(0x7a4a24, 0xd0a058),
         {{0, -3, 42, 7.5}, {5, 17, 42, 6}, {17, 29, 29, 4.6}, {20, 41, 16, 3.4}, {24, 54, 14, 0}})
      .around(5, 72);
  s.leaf(plant(0x3f9a3a, 0x9ae04a), {5, 18, 45}, {-6, 36, 52}, 6.5).around(5, 72);
}

void cage(Sculptor& s) {
  constexpr Coat force = magic(0x9a4af0, 0xe8b8ff);
  s.tube(force, {{0, 0, 48, 2}, {0, 66, 48, 1.8}, {0, 95, 32, 1.6}, {0, 106, 0, 1.4}}).around(7, 51.43);
  s.ring(force, {0, 4, 0}, {48, 48}, 2.8).ring(force, {0, 66, 0}, {48, 48}, 1.8);
  s.gem(force, {0, 102, 0}, {0, 118, 0}, 7);
}

}  // namespace recre::duel::sculpt
