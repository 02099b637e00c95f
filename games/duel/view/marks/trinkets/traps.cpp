#include <array>
#include <utility>

#include "games/duel/view/marks/trinkets/trinkets.hpp"

namespace recre::duel::sculpt {
namespace {

void staticCoil(Sculptor& s) {
  constexpr Coat copper = metal(0xb0562c, 0xf09c5c);
  s.lathe(iron, {}, {{20, 0}, {17, 6}, {5, 8}, {4, 32}});
  s.ring(copper, {0, 14, 0}, {12, 12}, 3).ring(copper, {0, 23, 0}, {9, 9}, 2.8);
  s.ball(magic(0x6fd8ff, 0xffffff), {0, 37, 0}, 8);
  s.plate(magic(0xffd92e, 0xfff7b0), {9, 36, 0}, {{0, 3}, {12, 8}, {11, 2}, {24, 4}, {7, -6}, {8, 0}}, 2.4,
          {-40})
      .around(3, 120);
}

void hourglass(Sculptor& s) {
  s.lathe(cloth(0xc9963c, 0xf2d070), {}, {{25, 0}, {12, 4}, {0, 6}});
  s.place({0, 3, 0}, {-8, 0, 16});
  s.lathe(magic(0xf0a52e, 0xffd966), {}, {{12, 2}, {10, 12}, {2.4, 20}});
  s.lathe(crystal(0x9fd6dc, 0xe6fbff), {}, {{2.4, 20}, {10, 28}, {12, 38}});
  s.disc(gold, {0, 1, 0}, 15, 4).disc(gold, {0, 39, 0}, 15, 4);
  s.rod(oak, {13, 2, 3}, {13, 38, 3}, 1.5).around(3, 120);
}

void rootNoose(Sculptor& s) {
  constexpr Coat root = wood(0x54341e, 0xb8884a);
  s.ring(root, {0, 3, 0}, {21, 21}, 4);
  s.tube(root, {{0, 2, 22, 5}, {5, 17, 24, 3.8}, {4, 29, 11, 0}}).around(5, 72);
  s.leaf(plant(0x3f9a3a, 0x9ae04a), {0, 2, 0}, {0, 13, 16}, 6, {0, 1, 0}).around(3, 120);
}

void whirlpool(Sculptor& s) {
  s.lathe(water(0x2a9ae0, 0x0a2468), {}, {{30, 0}, {27, 7}, {14, 4}, {0, 1}});
  s.tube(water(0xffffff, 0x5fdcea),
         {{-19, 8, 22, 0}, {8, 10, 25, 4}, {19, 8, 4, 3.2}, {7, 5, -7, 2}, {0, 4, 0, 0}})
      .around(3, 120);
}

void stickyRune(Sculptor& s) {
  constexpr Coat honey = water(0xd88a14, 0xffd24a);
  s.lathe(honey, {}, {{27, 0}, {21, 5}, {0, 7}}, {.folds = 5});
  s.tube(honey, {{0, 3, 19, 5}, {0, 11, 20, 2}, {0, 18, 21, 3.6}}).around(4, 90);
  s.plate(magic(0xfff3c0), {0, 8, 0}, {{-3, 14}, {10, 5}, {1, -1}, {1, -14}, {-3, -14}}, 2, {-90});
}

void blastRune(Sculptor& s) {
  s.lathe(stone(0x3e3a52, 0x6e6884), {}, {{27, 0}, {24, 10}, {0, 10}}, {.facets = 6});
  s.star(magic(0xfff0a0, 0xff5a1e), {0, 11, 0}, 8, {21, 9}, {-90});
  s.gem(magic(0xff5a1e, 0xffd24a), {0, 12, 0}, {0, 32, 0}, 6);
}

void serpentPit(Sculptor& s) {
  constexpr Coat scales = skin(0x2e9a3a, 0x9ae03a);
  s.lathe(stone(0xa87c4a, 0x120a14), {}, {{28, 0}, {24, 7}, {19, 6}, {16, 1}, {0, 1}});
  for (const float yaw : {20.0F, 140.0F, 260.0F}) {
    s.place({}, {0, yaw});
    s.tube(scales, {{0, 0, 6, 3.6}, {5, 12, 11, 3.4}, {-1, 22, 9, 3.2}, {0, 29, 13, 3.4}});
    s.ball(scales, {0, 30, 17}, {6, 4.6, 7.5});
    s.gem(magic(0xffe14a), {3, 32, 18}, {4, 37, 20}, 2).gem(magic(0xffe14a), {-3, 32, 18}, {-4, 37, 20}, 2);
    s.spike(skin(0xf0506a), {0, 29, 23}, {0, 27, 32}, 1.4);
  }
}

void powderKeg(Sculptor& s) {
  s.lathe(wood(0x7a4424, 0xc08448), {}, {{15, 0}, {20, 18}, {15, 36}, {15, 36}, {0, 34}});
  s.lathe(iron, {}, {{18.4, 6}, {20.2, 11}}).lathe(iron, {}, {{20.2, 25}, {18.4, 30}});
  s.tube(ivory, {{0, 34, 0, 1.6}, {2, 43, 0, 1.6}, {10, 47, 0, 1.6}});
  s.star(magic(0xffffff, 0xffa01e), {12, 48, 0}, 6, {8, 3.4}, {-45});
}

void shadowClaws(Sculptor& s) {
  s.lathe(water(0x3a2468, 0x0e0820), {}, {{28, 0}, {20, 3}, {0, 3}}, {.folds = 6});
  s.tube(skin(0x241646, 0x9a6af0), {{0, 1, 20, 5}, {0, 18, 25, 4}, {0, 34, 12, 0}}).around(6, 60);
  s.leaf(magic(0x8af0ff), {2, 5, 3}, {13, 5, -4}, 3.4, {0, 1, 0}).twin();
}

void puffball(Sculptor& s) {
  constexpr Coat flesh = skin(0xc8a888, 0xfff4dc);
  s.ball(flesh, {-2, 17, -2}, {20, 18, 20});
  s.spike(skin(0x9a5ad0), {-2, 26, -2}, {-2, 41, -2}, 5);
  s.place({-2, 0, -2});
  s.spike(skin(0x9a5ad0), {0, 26, 14}, {0, 32, 21}, 3.4).around(6, 60);
  s.ball(flesh, {20, 7, 14}, 8).around(2, 130);
}

constexpr std::array<std::pair<std::string_view, Trinket>, 10> trapLooks = {{
    {"static-trap", staticCoil},
    {"hourglass-trap", hourglass},
    {"root-snare", rootNoose},
    {"whirlpool", whirlpool},
    {"sticky-rune", stickyRune},
    {"blast-rune", blastRune},
    {"serpent-pit", serpentPit},
    {"powder-keg", powderKeg},
    {"shadow-snare", shadowClaws},
    {"puffball", puffball},
}};

}  // namespace

void steelJaws(Sculptor& s) {
  s.ring(iron, {0, 3, 0}, {22, 22}, 3).disc(gold, {0, 2, 0}, 9, 3);
  s.gem(steel, {0, 3, 22}, {0, 20, 17}, 4.4).around(10, 36);
}

Trinket trapOf(std::string_view cardId) {
  for (const auto& [id, trinket] : trapLooks) {
    if (id == cardId) return trinket;
  }
  return steelJaws;
}

}  // namespace recre::duel::sculpt
