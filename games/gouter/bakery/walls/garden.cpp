// A picnic, down among the daisies, where the ants have already started on dessert.
#include <array>
#include <cmath>

#include "engine/core/noise.hpp"
#include "games/gouter/bakery/walls/scenery.hpp"

namespace recre::gouter::walls {
namespace {

void picketFence(Pen& pen) {
  for (const double y : {470.0, 620.0}) pen.shape(box({-20, y}, {width + 20, y + 30}), rgb(0xf2e8dc), plain);
  for (int x = 5; x < width; x += 108) {
    const double top = 385 + 16 * unitAt(x, 0, 6);
    pen.shape({{x, tableY}, {x, top + 42}, {x + 37, top}, {x + 74, top + 42}, {x + 74, tableY}}, white,
              plain);
  }
}

void tallGrass(Pen& pen) {
  for (int blade = 0; blade < 64; ++blade) {
    const double x = 25.5 * blade;
    const double tall = 70 + (60 + std::abs(x - width / 2.0) / 5) * unitAt(blade, 0, 8);
    const double lean = 90 * unitAt(blade, 1, 8) - 45;
    pen.shape(limb({{x, tableY + 9}, {x + lean / 3, tableY - tall * 0.6}, {x + lean, tableY - tall}}, 15, 1),
              blade % 3 == 0 ? rgb(0xa3dc74) : green, {.outline = 1.8, .shade = 0, .hatch = 0});
  }
}

void giantFlower(Pen& pen, Vec2 head, double radius, Color petals) {
  const Vec2 knee{head.x - 28, (head.y + tableY) / 2};
  pen.cord(curve({head, knee, {head.x - 10, tableY}}), 13, green, 2.4);
  pen.shape(blob({knee, knee, knee + Vec2{40, -55}, knee + Vec2{105, -62}, knee + Vec2{105, -62},
                  knee + Vec2{65, -5}}),
            green, thin);
  flower(pen, head, radius, petals);
}

void gnome(Pen& pen) {
  pen.shape(blob({{-165, 300}, {-135, 140}, {0, 100}, {135, 140}, {165, 300}}), blue);
  giantHead(pen, peach, {-0.9, 0.2}, Feeling::Glad);
  pen.shape(blob({{-132, 20},
                  {-132, 20},
                  {-70, 62},
                  {-15, 48},
                  {50, 62},
                  {132, 20},
                  {132, 20},
                  {118, 125},
                  {55, 195},
                  {-15, 240},
                  {-15, 240},
                  {-65, 190},
                  {-122, 120}}),
            white, {.shade = 0.6});
  pen.shape(oval({-16, 96}, 20, 15), rgb(0xb5476a), plain);
  for (const double side : {-1.0, 1.0})
    pen.shape(oval({-16 + 42 * side, 66}, 46, 19, 0.3 * side), white, thin);
  pen.shape(oval({-18, 36}, 28, 22), rgb(0xff9a8c), thin);
  pen.shape(blob({{-140, -48},
                  {-140, -48},
                  {-85, -180},
                  {10, -300},
                  {110, -325},
                  {110, -325},
                  {78, -255},
                  {112, -150},
                  {140, -48},
                  {140, -48},
                  {0, -72}}),
            red, {.shade = 0.7});
}

void snail(Pen& pen) {
  constexpr Color slime = rgb(0xdde08a);
  pen.shapes({limb({{-140, -8}, {0, -20}, {80, -36}, {104, -110}}, 7, 36),
              limb({{92, -130}, {82, -195}}, 7, 6), limb({{116, -130}, {128, -195}}, 7, 6)},
             slime, {.shade = 0.5});
  eyes(pen, {{105, -205}, 18, {0.9, -0.2}});
  pen.line(curve({{92, -104}, {112, -92}, {130, -106}}), 3);
  pen.shape(disc({-22, -105}, 84), orange);
  pen.line(paths::spiral({-22, -105}, 76, 2.6), 3);
}

void ant(Pen& pen, int rank) {
  constexpr Color shell = rgb(0xb5705e);
  for (const double x : {-14.0, 0.0, 14.0})
    pen.line({{x / 3, -22}, {x, -13}, {x * 1.4 + rank % 2 * 5, 0}}, 2.4);
  pen.line({{0, -28}, {-4, -58}}, 2.4);
  pen.line(curve({{24, -44}, {30, -60}, {42, -62}}), 2);
  pen.shapes({oval({-24, -24}, 17, 13), disc({0, -25}, 9), disc({21, -35}, 13)}, shell, thin);
  pen.shape(disc({25, -37}, 5), white, {.outline = 1, .shade = 0, .hatch = 0});
  pen.line({{27, -37}}, 4);
  if (rank % 2 == 0) {
    pen.shape(paths::heart({-6, -82}, 29), red, thin);
    pen.shape(paths::star({-6, -104}, 17, 7), green, plain);
    for (const Vec2 pip : {Vec2{-20, -88}, Vec2{-6, -72}, Vec2{8, -88}}) pen.line({pip}, 4, yellow);
  } else {
    at(pen, {-4, -78}, 0.2, [&] { pen.shape(box({-20, -18}, {20, 18}, 4), white, thin); });
  }
}

void bee(Pen& pen) {
  for (int dash = 1; dash < 9; ++dash)
    pen.line(
        {{-30 - 22 * dash, 22 * std::sin(0.8 * dash)}, {-40 - 22 * dash, 22 * std::sin(0.8 * dash + 0.36)}},
        2);
  for (const double tilt : {-2.1, -1.3}) pen.shape(oval(polar(tilt, 42), 26, 15, tilt), rgb(0xeaf7fc), plain);
  pen.shape(oval({}, 42, 29), yellow, thin);
  pen.inside(oval({}, 42, 29), [&] {
    for (const double x : {-26.0, -5.0}) pen.line({{x, -32}, {x, 32}}, 9);
  });
  eyes(pen, {{23, -6}, 7, {0.8, 0.5}});
}

}  // namespace

void garden(Pen& pen) {
  colourIn(pen, rgb(0x92d4fa));
  for (int band = 0; band < 5; ++band)
    pen.line(arc({900, 620}, 540 - 26 * band, 480 - 26 * band, halfTurn, fullTurn), 27,
             mix(std::array{red, orange, yellow, green, lilac}[band], rgb(0xc8eafc), 0.45));
  sun(pen, {130, 110}, 78);
  face(pen, {{134, 98}, 17, {0.8, 0.5}, Feeling::Hungry});
  cloud(pen, {540, 110}, 105);
  cloud(pen, {1230, 120}, 125);
  for (int x = 60; x < width + 100; x += 250)
    pen.shape(puff({x, 500}, 170, 130 + 50 * unitAt(x, 2, 8), 12, 0.14), rgb(0x9fd89a), plain);
  pen.flat(box({-9, 540}, {width + 9, tableY}), rgb(0x9fd89a));
  picketFence(pen);
  at(pen, {1090, 220}, 0.15, [&] { bee(pen); });
  veil(pen, rgb(0xeefaf4, 100));
  giantFlower(pen, {95, 370}, 105, white);
  giantFlower(pen, {330, 300}, 72, pink);
  giantFlower(pen, {1160, 410}, 62, lilac);
  tallGrass(pen);
  at(pen, {1410, 440}, 0.04, [&] { gnome(pen); });
  checkedTable(pen, rgb(0x6fb1ee, 95));
  castShadow(pen, {170, 775}, 140);
  at(pen, {190, 775}, 0, [&] { snail(pen); });
  for (int rank = 0; rank < 4; ++rank)
    at(pen, {1240 + 98 * rank, 765 + 7 * rank}, 0, [&] { ant(pen, rank); });
}

}  // namespace recre::gouter::walls
