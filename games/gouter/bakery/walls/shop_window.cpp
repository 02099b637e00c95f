// Inside a pastry shop's window, looking out at Paris and at those who look in.
#include "engine/core/noise.hpp"
#include "games/gouter/bakery/walls/scenery.hpp"

namespace recre::gouter::walls {
namespace {

void townHouse(Pen& pen, double left, double top, Color front) {
  pen.shape(box({left + 130, top - 92}, {left + 156, top - 40}), red, plain);
  pen.shape(box({left, top}, {left + 200, tableY}), front, plain);
  pen.shape({{left - 6, top}, {left + 24, top - 62}, {left + 176, top - 62}, {left + 206, top}},
            rgb(0x9fb0d6), {.outline = 2.4, .shade = 0});
  pen.shape(disc({left + 100, top - 30}, 14), white, plain);
  for (int floor = 0; top + 100 * floor < tableY - 60; ++floor) {
    for (const double x : {left + 28, left + 122}) {
      const double y = top + 26 + 100 * floor;
      pen.shape(box({x, y}, {x + 50, y + 62}, 7), rgb(0xcdebfb), {.outline = 1.8, .shade = 0, .hatch = 0});
      pen.line({{x + 25, y}, {x + 25, y + 62}}, 1.6);
      if (unitAt(static_cast<int>(x), floor, 2) < 0.45)
        pen.shape(puff({x + 25, y + 62}, 33, 10, 8, 0.3), pink, plain);
    }
  }
}

void ironTower(Pen& pen) {
  const Path iron = blob({{0, -470},
                          {0, -470},
                          {20, -280},
                          {58, -130},
                          {135, 0},
                          {135, 0},
                          {72, 0},
                          {72, 0},
                          {0, -70},
                          {-72, 0},
                          {-72, 0},
                          {-135, 0},
                          {-135, 0},
                          {-58, -130},
                          {-20, -280}});
  pen.shape(iron, rgb(0xc9b3b8), plain);
  pen.inside(iron, [&] {
    for (int y = -520; y < 100; y += 30) {
      for (const double side : {-1.0, 1.0}) pen.line({{-140 * side, y - 100}, {140 * side, y + 100}}, 1.3);
    }
  });
  pen.cord({{-36, -275}, {36, -275}}, 9, rgb(0xc9b3b8));
  pen.cord({{-76, -128}, {76, -128}}, 12, rgb(0xc9b3b8));
}

// His palms are flat against the glass.
void boyAtTheGlass(Pen& pen) {
  constexpr Color skin = peach;
  const Path jersey = blob({{-160, 300}, {-135, 150}, {0, 105}, {135, 150}, {160, 300}});
  pen.shape(jersey, white);
  pen.inside(jersey, [&] {
    for (const double y : {140.0, 180.0, 220.0})
      pen.line(curve({{-170, y}, {0, y + 16}, {170, y}}), 17, blue);
  });
  pen.shape(puff({0, -45}, 150, 105, 13, 0.12), rgb(0xa8704e));
  giantHead(pen, skin, {0.9, 0.2}, Feeling::Hungry);
  for (const Vec2 freckle : {Vec2{-62, 30}, Vec2{-48, 38}, Vec2{-72, 42}, Vec2{84, 30}, Vec2{96, 40}})
    pen.line({freckle}, 4, wood);
  pen.shapes({oval({-20, -118}, 128, 42, -0.14), limb({{-28, -155}, {-24, -176}}, 6, 5)}, red);
  for (const double side : {-1.0, 1.0}) {
    std::vector<Path> hand{disc({195 * side, 110}, 40)};
    for (int finger = 0; finger < 5; ++finger)
      hand.push_back(
          limb({{195 * side, 110}, Vec2{195 * side, 110} + polar(0.52 * finger - 2.6, 70)}, 13, 12));
    pen.shape(limb({{185 * side, 260}, {195 * side, 160}}, 38, 32), blue);
    pen.shapes(hand, skin, {.shade = 0.4});
    pen.line(arc({195 * side, 128}, 22, 20, 3.6, 5.6), 1.8);
  }
}

void poodleAtTheGlass(Pen& pen) {
  constexpr Color curls = rgb(0xffe0ea);
  pen.shape(puff({0, 190}, 110, 110, 11), curls);
  pen.cord(curve({{-55, 85}, {0, 104}, {55, 85}}), 14, blue);
  pen.shape(oval({0, 0}, 78, 88), white, {.shade = 0.5});
  for (const double side : {-1.0, 1.0}) pen.shape(puff({100 * side, 25}, 42, 74, 9), curls);
  pen.shape(puff({0, -98}, 70, 46, 9), curls);
  eyes(pen, {{-8, -14}, 22, {-0.9, 0.1}});
  pen.shape(limb({{-14, 62}, {-22, 110}}, 16, 20), pink, thin);
  pen.shapes({oval({-36, 48}, 29, 21), oval({8, 48}, 29, 21)}, white, thin);
  pen.shape(oval({-15, 30}, 17, 12), rgb(0x7a5566), thin);
}

void awning(Pen& pen) {
  for (int stripe = 0; stripe < 16; ++stripe)
    pen.shape(box({stripe * 100, -60}, {stripe * 100 + 100, 92}, 46), stripe % 2 == 0 ? pink : white,
              {.outline = 2.4, .shade = 0.6});
}

void macaron(Pen& pen, Vec2 middle, Color shell) {
  pen.shape(box(middle - Vec2{40, 8}, middle + Vec2{40, 8}, 7), white, plain);
  for (const double side : {-1.0, 1.0})
    pen.shape(box(middle + Vec2{-45, 15 * side - 10}, middle + Vec2{45, 15 * side + 10}, 10), shell, thin);
}

void baguettes(Pen& pen) {
  for (const double tilt : {-0.2, 0.22, 0.0}) {
    at(pen, {60 * tilt, -30}, tilt, [&] {
      pen.shape(limb({{0, 0}, {0, -290}}, 26, 24), rgb(0xf0b866));
      for (int y = -275; y < -80; y += 48) pen.line({{-11, y + 14}, {11, y - 8}}, 8, rgb(0xfff0c8));
    });
  }
  const Path basket{{-88, -120}, {88, -120}, {68, 0}, {-68, 0}};
  pen.shape(basket, wood);
  pen.inside(basket, [&] {
    for (int x = -200; x < 200; x += 30) {
      for (const double side : {-1.0, 1.0}) pen.line({{x, -120}, {x + 100 * side, 0}}, 1.4);
    }
  });
  pen.cord({{-90, -120}, {90, -120}}, 14, wood);
}

}  // namespace

void shopWindow(Pen& pen) {
  colourIn(pen, rgb(0xa5d8fa));
  cloud(pen, {560, 290}, 90);
  cloud(pen, {1400, 190}, 110);
  at(pen, {1105, 580}, 0, [&] { ironTower(pen); });
  for (int house = 0; house < 8; ++house) {
    const double top = house < 2 || house > 5 ? 290 + 45 * (house % 2) : 520 + 70 * (house % 2);
    townHouse(pen, 204.0 * house - 16, top, mix(partyColor(house + 4), white, 0.55));
  }
  veil(pen, rgb(0xeaf6ff, 110));
  at(pen, {250, 490}, 0.07, [&] { boyAtTheGlass(pen); });
  at(pen, {1300, 545}, -0.1, [&] { poodleAtTheGlass(pen); });
  for (const double x : {420.0, 1180.0}) {
    pen.flat({{x, 0}, {x + 80, 0}, {x - 220, tableY}, {x - 300, tableY}}, rgb(0xffffff, 60));
    pen.flat({{x + 105, 0}, {x + 125, 0}, {x - 175, tableY}, {x - 195, tableY}}, rgb(0xffffff, 60));
  }
  // It is painted for the street, so we read it backwards.
  pen.placed(Placement{{620, 165}}.scaled(-1, 1), [&] { write(pen, "PÂTISSERIE", {}, 52, rgb(0xe8b04a)); });
  awning(pen);
  pen.shape(box({-20, tableY - 22}, {width + 20, tableY + 9}), mint, plain);
  plankTable(pen, rgb(0xf2c9c0));
  castShadow(pen, {1515, 790}, 95);
  pen.shape(puff({130, 790}, 170, 30, 22, 0.12), white, plain);
  for (int i = 0; i < 6; ++i) {
    const int row = i < 3 ? 0 : (i < 5 ? 1 : 2);
    macaron(pen, {35 + 95 * (i - 3 * row + row / 2) + 47 * row, 765 - 55 * row}, partyColor(i + 1));
  }
  at(pen, {1515, 790}, 0, [&] { baguettes(pen); });
}

}  // namespace recre::gouter::walls
