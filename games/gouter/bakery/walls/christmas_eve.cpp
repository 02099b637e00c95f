// Christmas Eve, when a Swiss roll is a yule log and someone is stuck in the chimney.
#include <cmath>

#include "engine/core/noise.hpp"
#include "games/gouter/bakery/walls/scenery.hpp"

namespace recre::gouter::walls {
namespace {

void snowyWindow(Pen& pen) {
  const Path pane = box({-160, -150}, {160, 150}, 60);
  pen.shape(box({-178, -168}, {178, 168}, 74), white, plain);
  pen.shape(pane, rgb(0x7385d1), plain);
  pen.inside(pane, [&] {
    for (int flake = 0; flake < 46; ++flake)
      pen.flat(disc({320 * unitAt(flake, 0, 4) - 160, 300 * unitAt(flake, 1, 4) - 150}, 3 + flake % 3),
               white);
    pen.shape(disc({-80, -75}, 42), rgb(0xfff3b8), thin);
    face(pen, {{-80, -82}, 10, {}, Feeling::Asleep});
    pen.shape(oval({-40, 170}, 240, 60), white, plain);
    // A reindeer waits, double-parked.
    for (const double side : {-1.0, 1.0}) {
      pen.cord(curve({{85 + 22 * side, 20}, {85 + 42 * side, -20}, {85 + 38 * side, -62}}), 7, rgb(0xffe0a8));
      pen.cord({{85 + 40 * side, -15}, {85 + 66 * side, -34}}, 7, rgb(0xffe0a8));
      pen.shape(oval({85 + 54 * side, 42}, 20, 10, -0.4 * side), wood, thin);
    }
    pen.shapes({oval({85, 65}, 46, 54), box({55, 90}, {120, 170})}, wood);
    eyes(pen, {{80, 52}, 13, {-0.8, 0.5}, Feeling::Cross});
    pen.shape(disc({74, 88}, 17), red, thin);
  });
  pen.cord({{0, -150}, {0, 150}}, 9, white);
}

void stocking(Pen& pen, Color color) {
  pen.shape(limb({{0, 15}, {0, 70}, {28, 92}}, 20, 19), color, thin);
  pen.shape(box({-25, 0}, {25, 24}, 8), white, thin);
}

void fireplace(Pen& pen) {
  const Path chimney = box({-230, -740}, {230, 0});
  pen.shape(chimney, rgb(0xf6d8c8), plain);
  pen.inside(chimney, [&] {
    for (int row = 0; row < 18; ++row) {
      for (int x = -270 + row % 2 * 45; x < 230; x += 90)
        pen.flat(box({x, -42 * row - 38}, {x + 83, -42 * row - 3}, 5),
                 unitAt(x, row, 1) < 0.3 ? rgb(0xe8937c) : rgb(0xf0a890));
    }
  });
  const Path hearth = box({-150, -310}, {150, 80}, 70);
  pen.shape(hearth, rgb(0x86688f), plain);
  pen.inside(hearth, [&] {
    for (const double side : {-1.0, 1.0}) {
      at(pen, {48 * side, -320}, -0.2 * side, [&] {
        pen.shape(limb({{0, 0}, {0, 100}}, 46, 32), red);
        pen.shapes({box({-25, 115}, {25, 190}, 9), oval({20 * side, 180}, 44, 22)}, rgb(0xb07a5a));
        pen.shape(puff({0, 118}, 44, 20, 9), white, thin);
      });
    }
    pen.shape(blob({{-60, 0},
                    {-62, -55},
                    {-62, -55},
                    {-25, -40},
                    {0, -100},
                    {0, -100},
                    {25, -42},
                    {58, -62},
                    {58, -62},
                    {60, 0}}),
              orange, thin);
    pen.crayon(blob({{-28, 0}, {0, -55}, {0, -55}, {28, 0}}), yellow);
  });
  pen.shape(box({-255, -385}, {255, -352}, 8), wood);
  at(pen, {-195, -355}, 0.05, [&] { stocking(pen, green); });
  at(pen, {190, -355}, -0.05, [&] { stocking(pen, blue); });
  pen.cord(arc({0, -530}, 66, 66, 0, fullTurn), 36, green, 2.6);
  for (int berry = 0; berry < 9; ++berry)
    pen.shape(disc(Vec2{0, -530} + polar(0.7 * berry, 60 + berry % 2 * 13), 7), red, plain);
  pen.shapes({{{0, -462}, {-44, -486}, {-44, -438}}, {{0, -462}, {44, -486}, {44, -438}}}, red, thin);
}

void firTree(Pen& pen) {
  for (int tier = 0; tier < 4; ++tier) {
    const double half = 260 - 52 * tier;
    const double y = -50 - 125 * tier;
    pen.shape(blob({{0, y - 210},
                    {0, y - 210},
                    {half * 0.5, y - 80},
                    {half, y},
                    {half, y},
                    {half * 0.55, y + 6},
                    {half * 0.35, y + 24},
                    {0, y + 12},
                    {-half * 0.35, y + 24},
                    {-half * 0.55, y + 6},
                    {-half, y},
                    {-half, y},
                    {-half * 0.5, y - 80}}),
              rgb(0x62bd84), {.shade = 0.7});
    pen.cord(curve({{-half * 0.66, y - 50}, {0, y - 32}, {half * 0.5, y - 78}}), 6, yellow, 1.5);
    for (int ball = 0; ball < 3; ++ball) {
      const Vec2 place{half * 0.6 * (ball - 1), y - 14 + ball % 2 * 8};
      pen.shape(disc(place, 18), partyColor(4 + tier + 2 * ball), thin);
      pen.flat(disc(place - 6.0, 4.5), white);
    }
  }
  at(pen, {6, -645}, 0.25, [&] {
    pen.shape(paths::star({}, 62, 34), yellow);
    face(pen, {{0, -6}, 9, {-0.7, 0.7}, Feeling::Worried});
  });
}

void present(Pen& pen, Vec2 foot, Vec2 size, Color paper, Color ribbon) {
  const Vec2 top = foot - Vec2{0, size.y};
  castShadow(pen, foot, 0.7 * size.x);
  for (const double side : {-1.0, 1.0})
    pen.shape(oval(top + Vec2{26 * side, -16}, 28, 14, -0.5 * side), ribbon, thin);
  pen.shape(box(top - Vec2{size.x / 2, 0}, foot + Vec2{size.x / 2, 0}, 5), paper);
  pen.shape(box(top - Vec2{11, 0}, foot + Vec2{11, 0}), ribbon, plain);
}

void fairyLights(Pen& pen) {
  Path wire;
  for (int x = -20; x < width + 40; x += 20) wire.emplace_back(x, 14 + 52 * std::abs(std::sin(x / 128.0)));
  pen.line(wire, 2.2);
  for (size_t i = 1; i < wire.size(); i += 3) {
    pen.flat(disc(wire[i] + Vec2{0, 17}, 25), rgb(0xfff8d0, 110));
    pen.shape(oval(wire[i] + Vec2{0, 16}, 9, 14), partyColor(static_cast<int>(i)), plain);
  }
}

}  // namespace

void christmasEve(Pen& pen) {
  colourIn(pen, rgb(0xbab2ec));
  for (int row = 0; row < 7; ++row) {
    for (int x = row % 2 * 60; x < width; x += 120)
      pen.flat(paths::star({x, 40 + 85 * row}, 15, 7), rgb(0xd8d2f7));
  }
  pen.shape(box({-20, 590}, {width + 20, tableY + 9}), rgb(0xa79ddd), plain);
  for (int x = 10; x < width; x += 130) pen.flat(box({x, 615}, {x + 105, 705}, 8), rgb(0xb8b0e8));
  at(pen, {1060, 265}, 0, [&] { snowyWindow(pen); });
  at(pen, {240, tableY}, 0, [&] { fireplace(pen); });
  veil(pen, rgb(0xeee8ff, 50));
  fairyLights(pen);
  at(pen, {1400, 770}, 0, [&] { firTree(pen); });
  checkedTable(pen, rgb(0x4fb578, 90));
  present(pen, {1510, 800}, {150, 115}, red, yellow);
  present(pen, {1370, 785}, {105, 75}, blue, white);
  present(pen, {60, 805}, {130, 85}, yellow, lilac);
}

}  // namespace recre::gouter::walls
