#include "games/gouter/view/cast/props.hpp"

#include <array>
#include <cmath>

#include "engine/core/noise.hpp"

namespace recre::gouter {
namespace props {
namespace {

using paths::blob;
using paths::box;
using paths::curve;
using paths::disc;
using paths::oval;

constexpr Color steel = rgb(0xcfdcec);

void flame(Pen& pen) {
  pen.shape(blob({{0, 1},
                  {-7, -3},
                  {-9, -13},
                  {-9, -13},
                  {-4.5, -10},
                  {-3, -16},
                  {2, -23},
                  {2, -23},
                  {3.5, -13},
                  {8, -16},
                  {8, -16},
                  {8, -5}}),
            rgb(0xff5a1e), {.outline = 2.2, .shade = 0});
  pen.crayon(blob({{0, 0}, {-4.6, -4}, {-1.6, -8}, {0.6, -14}, {0.6, -14}, {2.6, -8}, {5, -4}}),
             rgb(0xffd83a));
}

}  // namespace

void cherry(Pen& pen) {
  const Path fruit = blob(
      {{0, -10.5}, {7, -13}, {13.6, -6}, {13, 5}, {6, 12.4}, {-6, 12.4}, {-13, 5}, {-13.6, -6}, {-7, -13}});
  pen.shape(fruit, rgb(0xf0173c), {.shade = 1.4, .hatch = 0.55});
  pen.line(curve({{3, 10}, {8, 7.4}, {10.8, 2.6}}), 1.6, rgb(0xff8a8a));
  pen.line(curve({{-3.6, -8.4}, {0, -7}, {3.6, -8.4}}), 1.3, rgb(0x8a0f30));
  pen.flat(oval({-7.4, -5}, 2.6, 4.2, 0.5), paperWhite);
  pen.flat(disc({-9.4, 2}, 1.3), paperWhite);
}

void cherryStalk(Pen& pen) {
  pen.cord(curve({{0, 1}, {1, -7}, {6, -14}}), 2, rgb(0x7fb52e), 1.7);
  pen.shape(blob({{4, -12}, {4, -12}, {-2, -17}, {-12, -14}, {-12, -14}, {-4, -9}}), rgb(0x45c93f),
            {.outline = 1.9});
  pen.line(curve({{2, -12}, {-3, -13.2}, {-8, -13.6}}), 0.9, rgb(0x1c7a35));
}

void candle(Pen& pen) {
  const Path wax = box({-4.4, -12}, {4.4, 13}, 1.6);
  pen.line(curve({{0, -12}, {-0.6, -15}, {0.6, -18}}), 1.9);
  pen.shape(wax, rgb(0xfff6ee), limbCoat);
  pen.inside(wax, [&] {
    for (const double y : {-6.0, 1.5, 9.0}) pen.line({{-6, y + 3}, {6, y - 3}}, 3.4, rgb(0xff4f9a));
  });
  pen.shape(blob({{-4.4, -12}, {4.4, -12}, {4.6, -8}, {2.4, -6}, {0.6, -9}, {-3, -8}}), rgb(0xfff6ee),
            {.outline = 1, .shade = 0});
  pen.shape(paths::puff({0, 13}, 7.4, 2.8, 7, 0.25), rgb(0x45b4f5), trimCoat);
}

void smarties(Pen& pen) {
  struct Sweet {
    Vec2 place;
    double angle;
    Color color;
  };
  for (const auto& [place, angle, color] :
       {Sweet{{1, -8}, 0.3, rgb(0xffd21f)}, Sweet{{-8, -1}, -0.6, rgb(0x36a5ff)},
        Sweet{{9, 0}, 0.7, rgb(0x45d04a)}, Sweet{{-5, 8}, 0.2, rgb(0xb265f5)},
        Sweet{{5, 7}, -0.3, rgb(0xff5a48)}}) {
    pen.shape(oval(place, 6, 4.6, angle), color, {.outline = 2, .hatch = 0.5});
    pen.shine({place + Vec2{-3, -1}, place + Vec2{-0.5, -2.4}}, 1.4);
  }
}

void whisk(Pen& pen) {
  for (const double width : {7.0, 2.8})
    pen.cord(blob({{0, -1}, {0, -1}, {-width, 10}, {0, 17}, {width, 10}, {0, -1}}), 1.3, steel, 1.3);
  pen.cord(paths::arc({2, -14}, 7, 5.5, -paths::halfTurn, 0.4), 2.4, rgb(0x2fc4b8), 1.8);
  pen.shape(box({-8, -14}, {12, -2}, 4.6), rgb(0x2fc4b8), limbCoat);
  pen.shape({{3.6, -13}, {-1.6, -7.2}, {1.4, -7.2}, {0, -3}, {5.8, -9}, {2.6, -9}}, rgb(0xffe23a),
            {.outline = 0.9, .shade = 0});
  pen.shine({{-5.6, -8}, {-4, -11.4}}, 1.4);
}

void needle(Pen& pen) {
  pen.shape({{-14, -0.9}, {13, -0.9}, {17, 0}, {13, 0.9}, {-14, 0.9}}, rgb(0xffd45a),
            {.outline = 1.3, .shade = 0});
  pen.shape(disc({-14, 0}, 2.7), rgb(0xf5406a), trimCoat);
}

void drop(Pen& pen) {
  pen.shape(blob({{-12, 0}, {-12, 0}, {1, -5}, {7, 0}, {1, 5}}), rgb(0x5cc8ff),
            {.outline = 1.6, .hatch = 0.4});
  pen.shine({{-1, -2}, {3, -2}}, 1.4);
}

void yarn(Pen& pen) {
  constexpr Color wool = rgb(0xc087ec);
  constexpr Color thread = rgb(0x6d3aa0);
  pen.cord(curve({{-5, 5}, {-11, 8}, {-14, 4}, {-18, 6}}), 1.3, wool, 1.1);
  pen.shape(disc({}, 8.5), wool, limbCoat);
  pen.inside(disc({}, 8.5), [&] {
    for (const double radius : {8.0, 11.0, 14.0})
      pen.line(paths::arc({-10, -8}, radius, radius, -0.3, 1.8), 1, thread);
    for (const double y : {-2.0, 1.5, 5.0}) pen.line({{2.4 - 0.9 * y, y}, {8, y + 3.4}}, 1, thread);
  });
}

void firecracker(Pen& pen) {
  pen.line(curve({{0, -8}, {0, -11.5}, {3, -14}}), 1.7);
  pen.shape(box({-4, -8}, {4, 8}, 1.4), rgb(0xf5302c), {.outline = 2.1});
  for (const double y : {-5.4, 5.4}) pen.line({{-3.2, y}, {3.2, y}}, 1.6, rgb(0xffd21f));
  pen.flat(paths::star({}, 3, 1.3), rgb(0xfff3dc));
}

void gas(Pen& pen) {
  constexpr Color murk = rgb(0x5b8a24);
  const Path cloud = paths::puff({}, 23, 19, 8, 0.2);
  pen.line(paths::puff({}, 24, 20, 8, 0.2), 2.6, rgb(0x3f5f22));
  pen.shape(cloud, rgb(0xb5dc48), {.outline = 0});
  pen.line(paths::spiral({-7, -3}, 6.5, 1.5), 1.4, murk);
  pen.line(paths::spiral({9, 4}, 5, 1.3), 1.4, murk);
}

void star(Pen& pen) {
  pen.shape(paths::star({}, 6.5, 3.2), undyed, {.outline = 1.6, .shade = 0.6, .hatch = 0});
}

void twinkle(Pen& pen) {
  pen.shape(paths::star({}, 6, 1.7, 4), paperWhite, {.outline = 1, .shade = 0, .hatch = 0});
}

void spoon(Pen& pen) {
  pen.shapes({blob({{-27, -6}, {-27, -6}, {0, -4}, {31, -8}, {31, -8}, {22, 6}, {0, 12}, {-19, 7}}),
              paths::limb({{-24, -2}, {-40, 0}, {-58, 14}, {-82, 38}}, 2.4, 7)},
             steel, {.shade = 0.4, .hatch = 0.6});
  pen.shine({{-16, 1}, {-4, 4.4}, {10, 3.4}});
  pen.shine({{-56, 10}, {-70, 22}}, 1.6);
  pen.line(paths::heart({-79, 35}, 3.2), 1, rgb(0x6f80a6));
}

}  // namespace props

void putFlame(Puppet& puppet, const Placement& foot, double seconds) {
  const double flicker = std::sin(seconds * 23);
  const double side = std::sin(seconds * 19) > 0 ? 1 : -1;
  puppet.put(props::flame, foot.scaled(side * (1 - 0.06 * flicker), 1 + 0.1 * flicker));
}

void putTwinkles(Puppet& puppet, const Placement& centre, double radius, double seconds) {
  constexpr std::array<Color, 3> tints{rgb(0xfff27a), rgb(0xffffff), rgb(0xffb8e6)};
  for (int i = 0; i < 3; ++i) {
    const double age = seconds * 1.7 + i / 3.0;
    const double angle = paths::fullTurn * (i + unitAt(static_cast<int>(age), i, 11)) / 3;
    const double size = std::sin(paths::halfTurn * (age - std::floor(age)));
    puppet.put(props::twinkle, centre.at(paths::polar(angle, radius)).scaled(size), tints[i]);
  }
}

void putCherry(Puppet& puppet, const Placement& centre, double seconds) {
  puppet.pieces.push_back({.sketch = props::cherry, .placement = centre, .isBacked = true});
  puppet.put(props::cherryStalk, centre.at({0, -9}).turned(0.14 * std::sin(seconds * 4)));
}

}  // namespace recre::gouter
