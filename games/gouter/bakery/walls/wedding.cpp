// A wedding, where the bride has seen what is happening to her cake.
#include "games/gouter/bakery/walls/scenery.hpp"

namespace recre::gouter::walls {
namespace {

void drapes(Pen& pen) {
  for (int x = 0; x < width; x += 320) {
    pen.shape(oval({x + 160, -20}, 185, 115), white, {.outline = 2.4, .shade = 0.6, .hatch = 0.4});
    pen.line(arc({x + 160, -30}, 140, 85, 0.5, halfTurn - 0.5), 1.6);
  }
  for (int x = 0; x <= width; x += 320) {
    for (const double side : {-1.0, 1.0})
      pen.shape(oval({x + 38 * side, 58}, 28, 12, 0.5 * side), green, thin);
    flower(pen, {x, 44}, 34, pink);
  }
}

void archedWindow(Pen& pen, double x) {
  const Path pane = box({x - 85, 170}, {x + 85, 820}, 84);
  pen.shape(pane, rgb(0xcfe9fb), plain);
  pen.inside(pane, [&] {
    pen.shape(puff({x - 20, 670}, 150, 130, 11), rgb(0xb3e0a8), plain);
    for (const double y : {270.0, 390.0, 510.0}) pen.cord({{x - 90, y}, {x + 90, y}}, 6, white, 1.5);
    pen.cord({{x, 160}, {x, 740}}, 6, white, 1.5);
  });
}

void chandelier(Pen& pen) {
  pen.cord({{0, -200}, {0, 30}}, 5, yellow);
  for (const double x : {-105.0, 105.0, -48.0, 48.0}) {
    pen.cord(curve({{0, 10}, {x * 0.6, 42}, {x, 0}}), 6, yellow);
    pen.shape(box({x - 6, -40}, {x + 6, 0}, 2), white, plain);
    pen.shape(oval({x, -54}, 7, 12), orange, plain);
    pen.shape(paths::star({x * 0.7, 66}, 15, 7, 2), rgb(0xcdebfb), plain);
  }
  pen.shape(disc({0, 26}, 15), yellow, thin);
}

void dove(Pen& pen) {
  pen.shape({{44, -22}, {66, -14}, {44, -8}}, orange, plain);
  pen.shapes({oval({}, 40, 22, -0.2), disc({32, -16}, 17), {{-25, 0}, {-74, -12}, {-68, 22}}}, white, thin);
  pen.shape(blob({{10, -6}, {-8, -50}, {-44, -68}, {-44, -68}, {-36, -30}, {-16, -2}}), white, thin);
  pen.line({{36, -19}}, 5);
}

void bride(Pen& pen) {
  pen.shape(blob({{0, -165}, {140, -110}, {205, 120}, {230, 300}, {-230, 300}, {-205, 120}, {-140, -110}}),
            rgb(0xf4f8ff), {.outline = 2.4, .shade = 0.3});
  pen.shapes({box({-105, 115}, {105, 330}, 40), puff({-125, 185}, 66, 60, 9), puff({125, 185}, 66, 60, 9)},
             white, {.shade = 0.5});
  pen.shapes({oval({0, -25}, 152, 130), disc({0, -168}, 52)}, yellow);
  for (int pearl = 0; pearl < 9; ++pearl)
    pen.shape(disc(Vec2{0, 85} + polar(0.62 + 0.24 * pearl, 76), 9), white, plain);
  giantHead(pen, peach, {0.9, 0.2}, Feeling::Cross);
  pen.shape(blob({{-130, -5},
                  {-130, -5},
                  {-112, -100},
                  {0, -138},
                  {112, -100},
                  {130, -5},
                  {130, -5},
                  {92, -72},
                  {10, -104},
                  {10, -104},
                  {-85, -72}}),
            yellow);
  for (int bloom = -2; bloom <= 2; ++bloom)
    flower(pen, {46 * bloom, 7 * bloom * bloom - 135}, 25, bloom % 2 == 0 ? pink : white);
}

void groom(Pen& pen) {
  constexpr Color suit = rgb(0x8490c4);
  pen.shape(blob({{-185, 330}, {-150, 150}, {0, 105}, {150, 150}, {185, 330}}), suit);
  pen.shape({{-62, 115}, {62, 115}, {0, 280}}, white, plain);
  flower(pen, {100, 190}, 26, pink);
  pen.shape(puff({0, -50}, 146, 80, 13, 0.12), rgb(0x7a5566));
  giantHead(pen, rgb(0xd9a078), {-0.9, 0.2}, Feeling::Worried);
  pen.shapes({{{0, 165}, {-58, 140}, {-58, 192}}, {{0, 165}, {58, 140}, {58, 192}}, disc({0, 165}, 13)}, red,
             thin);
  at(pen, {10, -105}, 0.1, [&] {
    pen.shapes({{{-88, 0}, {-102, -165}, {102, -165}, {88, 0}}, oval({}, 158, 24)}, suit, {.shade = 0.6});
    pen.shape({{-90, -18}, {-93, -52}, {93, -52}, {90, -18}}, pink, plain);
  });
}

void champagneGlass(Pen& pen, Vec2 foot) {
  at(pen, foot, 0, [&] {
    const Path bowl = arc({0, -82}, 44, 38, 0, halfTurn);
    pen.shapes({bowl, box({-3, -50}, {3, 0}), oval({}, 26, 5)}, rgb(0xeaf7fc), plain);
    pen.inside(bowl, [&] { pen.crayon(box({-50, -73}, {50, -40}), yellow); });
    for (const Vec2 bubble : {Vec2{-14, -62}, Vec2{12, -58}, Vec2{2, -67}}) pen.flat(disc(bubble, 3), white);
  });
}

}  // namespace

void wedding(Pen& pen) {
  colourIn(pen, rgb(0xffc6d6));
  for (int row = 0; row < 8; ++row) {
    for (int x = row % 2 * 50; x < width; x += 100)
      pen.flat(paths::heart({x, 40 + 90 * row}, 11), rgb(0xffe6ea));
  }
  for (const double x : {520.0, 800.0, 1080.0}) archedWindow(pen, x);
  for (const double x : {480.0, 1120.0}) at(pen, {x, 190}, 0, [&] { chandelier(pen); });
  veil(pen, rgb(0xfff0f0, 80));
  drapes(pen);
  at(pen, {265, 160}, -0.1, [&] { dove(pen); });
  balloon(pen, paths::heart({75, 190}, 68), {75, 262}, {20, 720}, red);
  balloon(pen, paths::heart({1560, 300}, 68), {1560, 372}, {1590, 720}, lilac);
  at(pen, {215, 470}, 0.06, [&] { bride(pen); });
  at(pen, {1380, 470}, -0.05, [&] { groom(pen); });
  table(pen, rgb(0xdccdf5));
  for (int x = 0; x < width + 40; x += 64) {
    pen.flat(disc({x, tableY + 38}, 33), white);
    pen.flat(puff({x, tableY + 44}, 13, 13, 6, 0.5), rgb(0xdccdf5));
  }
  pen.flat(box({-9, tableY + 2}, {width + 9, tableY + 26}), white);
  fingers(pen, {1255, 722}, rgb(0xd9a078));
  for (const Vec2 foot : {Vec2{1470, 805}, Vec2{1565, 805}, Vec2{1518, 718}}) champagneGlass(pen, foot);
  pen.shape(puff({170, 745}, 120, 58, 12, 0.3), green);
  for (int bloom = 0; bloom < 7; ++bloom)
    flower(pen, {85 + 29 * bloom, 722 + bloom % 2 * 40}, 31,
           bloom % 3 == 0 ? white : (bloom % 3 == 1 ? pink : lilac));
}

}  // namespace recre::gouter::walls
