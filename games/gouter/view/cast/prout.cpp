// Captain Prout: a hero's chin, quiff and cape, pants over his suit, and a peg on his nose.
#include <algorithm>
#include <cmath>

#include "games/gouter/view/cast/face.hpp"
#include "games/gouter/view/cast/props.hpp"

namespace recre::gouter {
namespace {
namespace prout {

using paths::blob;
using paths::box;
using paths::curve;
using paths::disc;
using paths::limb;
using paths::oval;

constexpr Color suit = rgb(0x62c236);
constexpr Color gold = rgb(0xffd21f);
constexpr Color mask = rgb(0x3fb550);

void cape(Pen& pen) {
  pen.shape(blob({{4, -3},
                  {-8, -3},
                  {-20, 1},
                  {-33, 2},
                  {-33, 2},
                  {-28, 9},
                  {-29, 16},
                  {-29, 16},
                  {-21, 16},
                  {-17, 23},
                  {-17, 23},
                  {-6, 15},
                  {3, 6}}),
            undyed);
  pen.line(curve({{-8, 2}, {-17, 7}, {-25, 13}}), 1.1, rgb(0x402030, 120));
  pen.line(curve({{-6, 7}, {-11, 13}, {-15, 18}}), 1.1, rgb(0x402030, 120));
}

void body(Pen& pen) {
  const Path trunk =
      blob({{0, -14}, {13, -11}, {16, -2}, {11, 9}, {0, 11}, {-12, 11}, {-18, 4}, {-13, -3}, {-11, -11}});
  pen.shape(trunk, suit);
  pen.inside(trunk, [&] {
    pen.shape(blob({{-20, 0}, {0, 4}, {18, 3}, {10, 15}, {-18, 15}}), paperWhite, {.outline = 1.4});
    for (const Vec2 dot : {Vec2{-13, 5}, Vec2{-8, 8.6}, Vec2{-2, 7}, Vec2{4, 9}, Vec2{8.5, 6.4}})
      pen.flat(disc(dot, 1.3), rgb(0xf5403c));
  });
  pen.shape(paths::puff({5, -3}, 6, 4.8, 6, 0.25), gold, fineCoat);
  pen.line(curve({{3, -4.4}, {3.8, -2}, {7, -2.2}}), 2.8, rgb(0xd4402a));  // His emblem is a bean.
}

void head(Pen& pen) {
  const Path skull =
      blob({{1, -15}, {13, -11}, {16, 0}, {19, 9}, {16, 16}, {6, 16.5}, {-7, 12}, {-13, 2}, {-11, -10}});
  pen.shapes({skull, disc({-13, 3}, 2.8)}, peachSkin, {.shade = 0.7});
  pen.inside(skull, [&] {
    pen.shape(blob({{-16, -8}, {2, -11}, {19, -11}, {19, 2}, {6, 1}, {-2, 4}, {-16, -1}}), mask,
              {.outline = 1.2, .shade = 0});
  });
  pen.line(curve({{12, 13.6}, {12.5, 15}, {12, 16.5}}), 1.1);
  pen.flat(oval({-5, 7}, 3.2, 2.2), rosyCheek);
}

void quiff(Pen& pen) {
  pen.shape(blob({{-13, 8},
                  {-13, 8},
                  {-13, -1},
                  {-3, -6},
                  {7, -8},
                  {13, -14},
                  {13, -14},
                  {19, -8},
                  {16, 0},
                  {6, 2},
                  {-6, 2}}),
            gold, {.outline = 2.6});
  pen.line(curve({{-6, -1.5}, {6, -3}, {13, -7}}), 1, rgb(0xc9781a));
}

void nose(Pen& pen) {
  pen.shape(oval({1, 0}, 4.6, 2.9, 0.15), rgb(0xffab8f), {.outline = 1.4});
  pen.placed(Placement{{4.5, 0.6}}.turned(1.85).scaled(0.9), [&] {
    pen.shapes({{{-2, 2}, {-0.4, -4}, {-1.6, -12}, {-3.6, -12}},
                {{2, 2}, {0.4, -4}, {1.6, -12}, {3.6, -12}},
                box({-2, -6}, {2, 2})},
               rgb(0xeebb70), fineCoat);
    pen.line({{-2, -4}, {2, -4}}, 1.1);
  });
}

void arm(Pen& pen) {
  pen.shape(limb({{0, 0}, {7, 0}}, 3.6, 2.6), suit, limbCoat);
  pen.shape(disc({10, 0}, 3.8), gold, limbCoat);
}

void boot(Pen& pen) {
  pen.shape(
      blob({{-3, -4}, {-3, -4}, {2, -4}, {2, -4}, {3, -1.6}, {8, 0}, {7, 2.2}, {-3.4, 2.2}, {-3.4, 2.2}}),
      rgb(0xf5403c), limbCoat);
}

// Each puff is an effort.
void strain(Pose& pose) {
  pose.lean = 0.4;
  pose.nod = -0.45;
  pose.breath = 1 + 0.1 * pose.strike;
  pose.farArm = -0.6;
  pose.nearArm = 2.4;
  pose.nearFoot = {{5, -3}, 0.7};
  pose.farFoot = {{3, -5}, 0.4};
  pose.sway = 0.4 + 0.25 * pose.wave(9);
  pose.eyes = pose.actionSeconds < 0.14 ? Eyes::Squeezed : Eyes::Happy;
  pose.mouth = pose.actionSeconds < 0.14 ? Mouth::Grit : Mouth::Grin;
}

}  // namespace prout
}  // namespace

void dressProut(Puppet& puppet, Pose pose) {
  if (pose.does(Action::Special)) prout::strain(pose);
  const Skeleton bones = skeletonOf(
      {.neck = {1, -12}, .head = {0, -14}, .nearShoulder = {-11, -6}, .farShoulder = {13, -6}, .stance = 6},
      pose);
  if (pose.does(Action::Special)) {
    const double swell = 0.5 + std::min(0.4, 4 * pose.actionSeconds) + 0.04 * pose.wave(12);
    puppet.put(props::gas, bones.body.at({-14, 9}).turned(0.3).scaled(swell).at({-8, 14}));
  }
  // He lashes out with his cape, which swings round in front.
  const bool isLashing = pose.does(Action::Attack) && pose.strike > 0.25;
  const Placement collar = bones.body.at({-6, -11});
  if (!isLashing)
    puppet.wear(prout::cape, collar.turned(0.45 * pose.sway - 0.1).scaled(1, 1 + 0.07 * pose.wave(2.3)));
  putLegs(puppet, bones);
  puppet.put(prout::boot, bones.farFoot);
  if (isLashing)
    puppet.wear(prout::cape, collar.at({16, 2}).turned(pose.aim - 0.3).scaled(-0.7 - 0.7 * pose.strike, 1.2));
  puppet.put(prout::arm, bones.farArm);
  puppet.put(prout::body, bones.body);
  puppet.put(prout::boot, bones.nearFoot);
  putNearArm(puppet, prout::arm, bones, pose);
  puppet.put(prout::head, bones.head);
  puppet.put(prout::quiff, bones.head.at({0, -13.5}).turned(-0.08 * pose.sway));
  putEyes(puppet, bones.head,
          {.nearEye = {-1, -4}, .farEye = {10.5, -4.5}, .size = 0.9, .lids = prout::mask, .brows = {}}, pose);
  putMouth(puppet, bones.head.at({7, 8.6}).scaled(0.95, 0.85), pose.mouth);
  puppet.put(prout::nose, bones.head.at({9, 3.4}));
  puppet.crown = bones.head.at({0, -21});
}

}  // namespace recre::gouter
