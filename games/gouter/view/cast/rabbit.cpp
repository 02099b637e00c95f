// The giant rabbit, who is as surprised as anyone.
#include <algorithm>
#include <cmath>

#include "games/gouter/view/cast/face.hpp"
#include "games/gouter/view/cast/things.hpp"

namespace recre::gouter {
namespace {
namespace rabbit {

using paths::blob;
using paths::box;
using paths::curve;
using paths::disc;
using paths::limb;
using paths::oval;

constexpr Color fur = rgb(0xfffaf5);
constexpr Color pink = rgb(0xffa3bd);
constexpr Coat thick{.outline = 3.6, .shade = 0.9};

void body(Pen& pen) {
  pen.shape(paths::puff({-46, 24}, 12, 12, 7), fur, thick);
  pen.shape(blob({{0, -24}, {32, -12}, {45, 18}, {32, 43}, {-30, 43}, {-44, 18}, {-32, -12}}), fur, thick);
  pen.crayon(oval({3, 22}, 22, 18), rgb(0xffe3e6));
}

void head(Pen& pen) {
  pen.shape(
      blob({{0, -26}, {21, -19}, {29, -2}, {35, 12}, {20, 25}, {-18, 25}, {-33, 12}, {-27, -2}, {-20, -19}}),
      fur, thick);
  for (const double side : {-1.0, 1.0}) {
    pen.flat(oval({2 + 21 * side, 10}, 6, 4), rosyCheek);
    for (const double droop : {-3.0, 4.0})
      pen.line({{2 + 24 * side, 12 + droop / 2}, {2 + 42 * side, 11 + droop * 1.5}}, 1.4);
  }
  pen.shape(box({-3.5, 14}, {7.5, 26}, 1.6), paperWhite, {.outline = 1.9, .shade = 0});
  pen.line({{2, 12}, {2, 26}}, 1.3);
  pen.line(curve({{-10, 11}, {-4, 15}, {2, 10}, {2, 10}, {8, 15}, {14, 11}}), 2.2);
  pen.shape(blob({{-2.6, 5}, {6.6, 5}, {2, 10}}), rgb(0xff6f91), trimCoat);
}

void ear(Pen& pen) {
  pen.shape(blob({{-5, 4}, {-10, -20}, {-5, -40}, {4, -41}, {10, -20}, {5, 4}}), fur, thick);
  pen.crayon(blob({{0, -3}, {-5, -20}, {0, -35}, {5, -20}}), pink);
}

void paw(Pen& pen) {
  pen.shape(oval({}, 11, 14), fur, {.outline = 3});
  pen.crayon(oval({0, 4}, 5.6, 5.6), pink);
  for (const Vec2 toe : {Vec2{-5.5, -5}, Vec2{0, -8}, Vec2{5.5, -5}}) pen.crayon(disc(toe, 2.4), pink);
}

}  // namespace rabbit
}  // namespace

void putRabbit(Puppet& puppet, const Placement& centre, double fallSpeed, double seconds) {
  const double fall = std::clamp(fallSpeed / 400, -1.0, 1.0);
  const Pose pose{.seconds = seconds, .eyes = fall > 0.4 ? Eyes::Wide : Eyes::Open, .gaze = {0, fall}};
  const double stretch = 1 + 0.08 * std::abs(fall) + 0.015 * pose.wave(1.5);
  const Placement body = centre.at({0, 50}).scaled(1 / stretch, stretch).at({0, -48});
  const Placement head = body.at({2, -22}).turned(0.05 * pose.wave(0.9));
  puppet.put(rabbit::body, body);
  for (const double side : {-1.0, 1.0}) {
    puppet.put(rabbit::ear,
               head.at({12 * side, -20}).turned(side * (0.45 - 0.35 * fall + 0.08 * pose.wave(3))));
    puppet.put(rabbit::paw, body.at({28 * side, 33}).turned(0.4 * side));
    puppet.put(rabbit::paw,
               body.at({35 * side, 4 - 8 * fall}).turned(side * (1 + 0.3 * pose.wave(4))).scaled(0.7));
  }
  puppet.put(rabbit::head, head);
  putEyes(puppet, head, {.nearEye = {-8, -6}, .farEye = {12, -6}, .size = 1.5}, pose);
}

}  // namespace recre::gouter
