// A birthday in the kitchen, at four o'clock sharp.
#include "engine/core/noise.hpp"
#include "games/gouter/bakery/walls/scenery.hpp"

namespace recre::gouter::walls {
namespace {

void kitchenWall(Pen& pen) {
  colourIn(pen, rgb(0xa9e2d8));
  for (int x = 20; x < width; x += 120) pen.flat(box({x, -9}, {x + 60, 480}), rgb(0xffffff, 75));
  pen.flat(box({-9, 470}, {width + 9, tableY}), rgb(0xf2fbf6));
  for (int row = 0; row < 3; ++row) {
    for (int column = 0; column < 19; ++column) {
      const Vec2 corner{column * 88 - 30, 476 + row * 84};
      pen.flat(box(corner, corner + Vec2{81, 77}, 9),
               (row + column) % 2 == 0 ? rgb(0xa9d0f2) : rgb(0xd5e9fa));
      if (unitAt(column, row, 3) < 0.16)
        pen.flat(puff(corner + Vec2{40, 38}, 20, 20, 5, 0.55), rgb(0xf2fbf6));
    }
  }
  pen.shape(box({-20, 456}, {width + 20, 472}), white, plain);
}

void kitchenWindow(Pen& pen) {
  const Path pane = box({-170, -140}, {170, 140}, 8);
  pen.shape(box({-188, -158}, {188, 158}, 12), white, plain);
  pen.shape(pane, rgb(0xaedffb), plain);
  pen.inside(pane, [&] {
    sun(pen, {75, -65}, 40);

    cloud(pen, {-85, -50}, 70);
    pen.shapes({oval({-90, 160}, 170, 85), oval({120, 170}, 150, 75)}, green, thin);
    pen.cord({{-60, 90}, {-60, 50}}, 9, wood);
    pen.shape(puff({-60, 35}, 34, 30, 7), rgb(0x5db868), thin);
  });
  pen.cord({{0, -140}, {0, 140}}, 9, white);
  pen.cord({{-170, 0}, {170, 0}}, 9, white);
  for (const double side : {-1.0, 1.0}) {
    const Path curtain = blob({{105 * side, -175},
                               {105 * side, -175},
                               {130 * side, -50},
                               {185 * side, 45},
                               {160 * side, 165},
                               {160 * side, 165},
                               {225 * side, 165},
                               {225 * side, 165},
                               {215 * side, 40},
                               {220 * side, -175},
                               {220 * side, -175}});
    pen.shape(curtain, pink);
    pen.inside(curtain, [&] {
      for (int dot = 0; dot < 27; ++dot)
        pen.flat(disc({(122 + dot * 37 % 100) * side, dot * 13 - 165}, 6), white);
    });
    pen.cord({{183 * side, 42}, {218 * side, 46}}, 8, yellow);
  }
  pen.cord({{-240, -176}, {240, -176}}, 8, wood);
}

void kitchenClock(Pen& pen) {
  pen.shape(disc({}, 74), red);
  pen.shape(disc({}, 58), white, plain);
  for (int hour = 0; hour < 12; ++hour)
    pen.line({polar(fullTurn * hour / 12, 45), polar(fullTurn * hour / 12, 51)}, 2.6);
  pen.line({{0, -40}, {0, 0}, polar(fullTurn / 12, 29)}, 4.6);
}

// A child's drawing of what is about to happen.
void tapedDrawing(Pen& pen) {
  pen.shape(box({-62, -68}, {62, 68}), white, plain);
  pen.flat(box({-22, -78}, {22, -58}), rgb(0xffd957, 200));
  pen.line({{-42, 50}, {-42, 18}, {42, 18}, {42, 50}, {-42, 50}}, 4, orange);
  pen.line({{-26, 18}, {-30, -6}, {20, -14}, {26, 18}}, 4, pink);
  Path bang = paths::star({14, -28}, 30, 14, 8);
  bang.push_back(bang.front());
  pen.line(bang, 3.4, red);
  pen.line(paths::spiral({-36, -38}, 13, 2), 3, blue);
}

void utensils(Pen& pen) {
  pen.cord({{-20, 300}, {300, 300}}, 7, steel);
  pen.shapes({limb({{60, 300}, {60, 400}}, 8, 10), disc({60, 445}, 58)}, rgb(0xf09a6a));
  pen.shape(disc({60, 445}, 43), rgb(0xffc09a), plain);
  pen.shapes({limb({{165, 300}, {165, 410}}, 6, 6), oval({165, 432}, 22, 33)}, wood);
  for (const double wide : {28.0, 12.0})
    pen.cord(blob({{245, 365}, {245, 365}, {245 - wide, 425}, {245, 455}, {245 + wide, 425}, {245, 365}}),
             2.4, white, 1.4);
  pen.shape(limb({{245, 300}, {245, 362}}, 8, 7), lilac, thin);
}

void teapot(Pen& pen) {
  pen.cord(arc({-118, -110}, 62, 58, 1.2, 5.2), 18, blue, 3);
  pen.shapes({blob({{0, -205},
                    {105, -170},
                    {132, -80},
                    {85, 0},
                    {85, 0},
                    {-85, 0},
                    {-85, 0},
                    {-132, -80},
                    {-105, -170}}),
              limb({{110, -65}, {165, -95}, {178, -160}, {205, -185}}, 30, 13)},
             blue, {.shade = 0.8});
  for (const Vec2 dot : {Vec2{-95, -120}, Vec2{-70, -40}, Vec2{-60, -170}, Vec2{88, -35}, Vec2{98, -150}})
    pen.flat(disc(dot, 11), white);
  pen.shapes({blob({{-66, -194}, {-66, -194}, {0, -228}, {66, -194}, {66, -194}}), disc({0, -238}, 15)},
             white);
  face(pen, {{16, -118}, 23, {0.9, -0.3}, Feeling::Worried});
  pen.line(curve({{215, -205}, {232, -232}, {216, -258}, {236, -290}}), 7, rgb(0xffffff, 220));
}

void birthdayChild(Pen& pen) {
  pen.shape(limb({{-110, 170}, {-190, 190}, {-232, 135}}, 42, 30), lilac);
  pen.shape(blob({{-170, 260}, {-140, 140}, {0, 100}, {140, 140}, {170, 260}}), lilac);
  for (const double side : {-1.0, 1.0}) {
    pen.shape(puff({165 * side, -55}, 55, 62, 8), rgb(0xe8823e));
    pen.shape(disc({122 * side, -72}, 17), mint, thin);
  }
  giantHead(pen, peach, {-0.9, 0.1}, Feeling::Hungry);
  pen.shape(blob({{-128, -20},
                  {-128, -20},
                  {-112, -100},
                  {0, -140},
                  {112, -100},
                  {128, -20},
                  {128, -20},
                  {85, -75},
                  {40, -92},
                  {40, -92},
                  {20, -72},
                  {20, -72},
                  {-10, -95},
                  {-10, -95},
                  {-85, -80}}),
            rgb(0xe8823e));
  at(pen, {25, -122}, 0.2, [&] {
    const Path hat = blob({{0, -150}, {0, -150}, {62, 0}, {62, 0}, {0, 12}, {-62, 0}, {-62, 0}});
    pen.shape(hat, yellow);
    pen.inside(hat, [&] {
      for (const double y : {-20.0, -62.0, -104.0}) pen.line({{-70, y + 18}, {70, y - 18}}, 16, red);
    });
    pen.shape(puff({0, -155}, 20, 20, 7), blue, thin);
  });
}

void squashGlass(Pen& pen) {
  pen.cord({{5, -20}, {25, -200}, {70, -222}}, 10, red);
  const Path glass{{-52, -150}, {52, -150}, {40, 0}, {-40, 0}};
  pen.shape(glass, rgb(0xe6f6fa));
  pen.inside(glass, [&] { pen.shape(box({-60, -115}, {60, 9}), orange, {.outline = 0}); });
  pen.shine({{-36, -130}, {-28, -25}}, 6);
}

}  // namespace

void kitchen(Pen& pen) {
  kitchenWall(pen);
  at(pen, {590, 255}, 0, [&] { kitchenWindow(pen); });
  at(pen, {1090, 190}, 0, [&] { kitchenClock(pen); });
  at(pen, {1262, 215}, 0.12, [&] { tapedDrawing(pen); });
  for (int i = 0; i < 3; ++i)
    jar(pen, {55 + 105 * i, 222}, i == 1 ? 125 : 100, i == 0 ? lilac : (i == 1 ? red : orange));
  shelf(pen, -20, 330, 222);
  utensils(pen);
  veil(pen, rgb(0xf0faf8, 70));
  bunting(pen, {-20, 6}, {800, 0}, 38);
  bunting(pen, {800, 0}, {1620, 10}, 62);
  balloon(pen, oval({1545, 215}, 58, 70), {1545, 285}, {1570, 720}, green);
  at(pen, {1385, 535}, -0.08, [&] { birthdayChild(pen); });
  checkedTable(pen, rgb(0xf2605c, 80));
  castShadow(pen, {190, 765}, 135);
  castShadow(pen, {480, 745}, 62);
  at(pen, {1150, 675}, -0.15, [&] {
    fork(pen);
    at(pen, {4, 0}, halfTurn / 2, [&] { fingers(pen, {}, peach); });
  });
  fingers(pen, {1530, 722}, peach);
  at(pen, {190, 765}, 0, [&] { teapot(pen); });
  at(pen, {480, 745}, 0, [&] { squashGlass(pen); });
}

}  // namespace recre::gouter::walls
