// The terrace of a Breton crêperie, in a wind that takes the crêpes out to sea.
#include "games/gouter/bakery/walls/scenery.hpp"

namespace recre::gouter::walls {
namespace {

void openSea(Pen& pen) {
  pen.shape(box({-20, 480}, {width + 20, tableY + 9}), rgb(0x5cc0d2), unshaded);
  for (int wave = 0; wave < 44; ++wave) {
    const int row = wave / 11;
    const Vec2 place{wave % 11 * 150 + row % 2 * 70, 505 + 50 * row + wave * 7 % 20};
    pen.line(curve({place, place + Vec2{16, 6}, place + Vec2{30, -7}, place + Vec2{30, -7},
                    place + Vec2{44, 6}, place + Vec2{60, 0}}),
             3.6, white);
  }
}

void lighthouse(Pen& pen) {
  const Path tower{{-58, 0}, {-34, -310}, {34, -310}, {58, 0}};
  pen.shape(tower, white);
  pen.inside(tower, [&] {
    for (const double y : {-50.0, -155.0, -260.0}) pen.line({{-70, y + 12}, {70, y - 12}}, 50, red);
  });
  pen.shape(box({-26, -368}, {26, -315}), yellow, plain);
  pen.shape({{-40, -368}, {0, -410}, {40, -368}}, red, thin);
  pen.cord({{-50, -312}, {50, -312}}, 9, steel);
  pen.shapes({puff({-30, 25}, 130, 48, 7), puff({85, 32}, 90, 36, 6)}, rgb(0xd1b4b4));
}

void sailingBoat(Pen& pen) {
  pen.shape(blob({{4, -140}, {4, -140}, {62, -80}, {78, -18}, {78, -18}, {4, -18}, {4, -18}}), orange, thin);
  pen.shape({{-6, -120}, {-6, -18}, {-58, -18}}, white, plain);
  pen.shape({{-76, -8}, {86, -8}, {58, 24}, {-54, 24}}, red, thin);
}

void flyingCrepe(Pen& pen) {
  constexpr Color browned = rgb(0xe0953e);
  pen.shape(puff({}, 88, 46, 17, 0.07), rgb(0xffdc8f), {.outline = 2.4, .shade = 0});
  pen.placed(Placement{}.scaled(1, 0.5), [&] { pen.line(paths::spiral({}, 70, 2.6), 5, browned); });
  // Its edge flaps over.
  pen.shape(blob({{34, -44}, {34, -44}, {66, -30}, {88, 2}, {88, 2}, {44, 0}}), rgb(0xfff0c0), thin);
}

// Her lace headdress bends in the wind.
void bigoudene(Pen& pen) {
  constexpr Color velvet = rgb(0x7f7bb5);
  pen.shape(limb({{110, 180}, {185, 130}, {205, 20}}, 42, 28), velvet);
  pen.shape(blob({{-180, 300}, {-145, 150}, {0, 105}, {145, 150}, {180, 300}}), velvet);
  for (const double radius : {88.0, 116.0})
    pen.line(arc({0, 95}, radius, radius, 0.55, halfTurn - 0.55), 11, orange);
  const Path lace = limb({{0, -120}, {8, -240}, {62, -355}}, 58, 42);
  pen.shape(lace, white, {.shade = 0.4});
  for (const Vec2 hole : {Vec2{-2, -175}, Vec2{8, -238}, Vec2{29, -297}, Vec2{58, -350}}) {
    pen.flat(puff(hole, 24, 24, 7, 0.4), rgb(0xc5d8f0));
    pen.flat(disc(hole, 8), white);
  }

  pen.shape(puff({0, -35}, 156, 112, 13, 0.12), rgb(0xe0dcee));
  giantHead(pen, peach, {0.8, -0.7}, Feeling::Worried);
  for (const double side : {-1.0, 1.0}) {
    pen.line(arc({11 + 42 * side, -8}, 41, 43, 0, fullTurn), 4, red);
    pen.shape(disc({136 * side, 54}, 11), yellow, thin);
  }
  pen.shape(blob({{-130, -5},
                  {-130, -5},
                  {-110, -98},
                  {0, -134},
                  {110, -98},
                  {130, -5},
                  {130, -5},
                  {90, -74},
                  {0, -98},
                  {0, -98},
                  {-90, -74}}),
            rgb(0xe0dcee));
  at(pen, {205, 5}, -1.05, [&] {
    pen.shapes({limb({{-45, 0}, {70, 0}}, 9, 7), oval({150, 0}, 92, 38)}, rgb(0x9a94b0));
    pen.shape(oval({150, -5}, 76, 24), rgb(0xc3c0d6), plain);
    pen.shape(disc({}, 30), peach);
  });
}

void gull(Pen& pen) {
  for (const double x : {-14.0, 30.0}) pen.cord({{x, -70}, {x, 0}, {x - 32, 2}}, 8, orange);
  pen.shapes({oval({25, -125}, 105, 70, 0.2),
              limb({{-25, -140}, {-42, -245}}, 56, 54),
              {{100, -140}, {185, -120}, {110, -80}}},
             white, {.shade = 0.6});
  pen.shape(blob({{-5, -150}, {70, -160}, {165, -105}, {165, -105}, {50, -92}}), steel, thin);
  pen.shape({{-78, -188}, {-8, -188}, {-52, -125}}, red, thin);  // He has brought his own napkin.
  eyes(pen, {{-52, -256}, 17, {-0.9, 0.2}, Feeling::Cross});
  pen.shape(blob({{-62, -234}, {-125, -236}, {-158, -212}, {-158, -212}, {-112, -210}, {-62, -206}}), yellow,
            thin);
  pen.line({{-68, -220}, {-145, -218}}, 1.8);
}

void ciderBowl(Pen& pen) {
  for (const double side : {-1.0, 1.0}) pen.shape(oval({92 * side, -72}, 24, 12), blue, thin);
  pen.shapes({arc({0, -88}, 86, 84, 0, halfTurn), box({-40, -14}, {40, 0}, 4)}, white);
  pen.cord({{-86, -88}, {86, -88}}, 9, blue);
  write(pen, "YANN", {0, -52}, 24, rgb(0x7f7bb5));
}

}  // namespace

void seaside(Pen& pen) {
  colourIn(pen, rgb(0xc0d2f5));
  for (const Vec2 place : {Vec2{700, 260}, Vec2{1040, 170}, Vec2{1520, 130}, Vec2{900, 400}})
    cloud(pen, place, 120);
  openSea(pen);
  at(pen, {1290, 510}, 0, [&] { lighthouse(pen); });
  at(pen, {1020, 520}, 0.25, [&] { sailingBoat(pen); });
  pen.placed(Placement{{430, 205}}.turned(-0.5).scaled(0.8), [&] { flyingCrepe(pen); });
  pen.placed(Placement{{600, 145}}.turned(0.3).scaled(0.55), [&] { flyingCrepe(pen); });
  pen.placed(Placement{{1440, 290}}.turned(-0.2).scaled(0.45), [&] { flyingCrepe(pen); });
  veil(pen, rgb(0xeef8fc, 90));

  bunting(pen, {300, -10}, {1620, 0}, 55, 0.75);
  at(pen, {165, 490}, 0.03, [&] { bigoudene(pen); });

  plankTable(pen, rgb(0x9db8e8));
  castShadow(pen, {1480, 772}, 110);
  castShadow(pen, {130, 815}, 80);
  at(pen, {1470, 770}, 0, [&] { gull(pen); });
  at(pen, {130, 815}, 0, [&] { ciderBowl(pen); });
}

}  // namespace recre::gouter::walls
