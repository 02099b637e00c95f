// Le Magicien Raté: a burst top hat that the rabbit lives in, a mended wand, and a worried look.
#include <algorithm>
#include <cmath>

#include "games/gouter/view/cast/face.hpp"
#include "games/gouter/view/cast/props.hpp"

namespace recre::gouter {
namespace {
namespace magicien {

using paths::blob;
using paths::box;
using paths::curve;
using paths::disc;
using paths::limb;
using paths::oval;

constexpr Color velvet = rgb(0x7150d0);
constexpr Color gold = rgb(0xffd21f);

void tails(Pen& pen) {
  pen.shape(blob({{3, -6}, {-6, -3}, {-15, 6}, {-15, 6}, {-8, 6}, {-8, 6}, {-10, 11}, {-10, 11}, {3, 6}}),
            undyed, limbCoat);
}

void body(Pen& pen) {
  const Path coat = blob({{0, -13}, {9, -9}, {12, 2}, {8, 11}, {-7, 11}, {-11, 2}, {-9, -9}});
  pen.shape(coat, velvet);
  pen.inside(coat, [&] { pen.shape({{-3, -12}, {11, -12}, {9, 6}, {3, 9}}, paperWhite, fineCoat); });
  for (const double y : {1.0, 5.0}) pen.line({{5, y}}, 1.6);
  pen.flat(paths::star({-5, 6}, 2.8, 1.2), gold);
}

void bowTie(Pen& pen) {
  pen.shapes({blob({{0, 0}, {0, 0}, {-8, -4.4}, {-9.4, 0}, {-8, 4.6}}),
              blob({{0, 0}, {0, 0}, {8, -4.4}, {9.4, 0}, {8, 4.6}})},
             undyed, {.outline = 1.9});
  pen.shape(disc({}, 2.1), undyed, {.outline = 1.4});
}

void head(Pen& pen) {
  pen.shapes({paths::puff({-13, -3}, 7.5, 8, 6, 0.3), paths::puff({15, -7}, 5, 5, 5, 0.3)}, rgb(0xf5761e),
             limbCoat);
  pen.shapes({blob({{1, -14}, {12, -11}, {16, 0}, {13, 10}, {4, 14}, {-7, 11}, {-11, 1}, {-9, -10}}),
              disc({-11, 4}, 2.7)},
             peachSkin, {.outline = 2.6, .shade = 0.7});
  pen.flat(oval({-5, 7}, 3, 2.2), rosyCheek);
}

void nose(Pen& pen) {
  // One side of his moustache has lost its curl.
  pen.shapes({limb({{0, 3.4}, {-6, 4.6}, {-11, 3}, {-11.5, 0}}, 1.5, 0.4),
              limb({{2, 3.4}, {9, 4.4}, {13, 9}}, 1.5, 0.4)},
             rgb(0xe2601a), {.outline = 0.8, .shade = 0});
  pen.shape(blob({{-1, -2.4}, {6, -1.8}, {12, 0.6}, {7, 2.4}, {-1, 2}}), rgb(0xffab8f), {.outline = 1.3});
}

void hat(Pen& pen) {
  pen.shapes({blob({{-10, 0},
                    {-10, 0},
                    {-9, -10},
                    {-12, -19},
                    {-12, -19},
                    {0, -19},
                    {12, -22},
                    {12, -22},
                    {9, -11},
                    {10, 0},
                    {10, 0}}),
              blob({{-19, -1}, {-8, -2}, {8, -2}, {20, -3}, {14, 2}, {0, 2.6}, {-13, 2.6}})},
             velvet, {.outline = 2.7, .shade = 0.8});
  pen.placed(Placement{{3.5, -14}}.turned(0.25), [&] {
    pen.shape(box({-3, -2.6}, {3, 2.6}), rgb(0xffb84d), {.outline = 0.9, .shade = 0});
    for (const double x : {-1.4, 1.4}) pen.line({{x, -3.8}, {x, -1.6}}, 0.8);
  });
  pen.shine({{-7.4, -16}, {-6, -11}}, 1.4);
}

void hatBand(Pen& pen) { pen.shape({{-9.6, -7.4}, {9.4, -7.8}, {10, -2.6}, {-10, -2.4}}, undyed, fineCoat); }

void rabbitEars(Pen& pen) {
  for (const Path& ear : {Path{{-3, 4}, {-4, -4}, {-4.5, -9}}, Path{{4, 4}, {5, -5}, {11, -6}}}) {
    pen.shape(limb(ear, 2, 2.9), paperWhite, {.outline = 2, .shade = 0.6});
    pen.line(curve(ear), 1.7, rgb(0xff9ab4));
  }
}

void wand(Pen& pen) {
  pen.cord({{-3, 0}, {9, 0}, {17, -4}}, 2, rgb(0x4a3866), 1.3);
  pen.shape(oval({9, -0.3}, 2.2, 2.6), rgb(0xffe6c4), {.outline = 1});
  pen.shape(paths::star({19.5, -5}, 5.6, 2.7), gold, trimCoat);
}

void arm(Pen& pen) {
  pen.shape(limb({{0, 0}, {7, 0}}, 2.5, 2.8), velvet, limbCoat);
  pen.shape(disc({10.5, 0}, 3.2), paperWhite, limbCoat);
}

void shoe(Pen& pen) {
  pen.shape(
      blob({{-3.5, -2.6}, {3, -1.6}, {8, -2}, {10.5, -5}, {10.5, -5}, {9.5, 0.6}, {4, 2.2}, {-3.5, 2.2}}),
      undyed, limbCoat);
}

// He waves the wand about, and dares not look.
void conjure(Pose& pose) {
  pose.lean = -0.2;
  pose.nod = -0.1;
  pose.farArm = pose.aim * 0.5 - 0.2 + 0.5 * pose.wave(6);
  pose.nearArm = 3.6 + 0.3 * pose.wave(6, 0.3);
  pose.farFoot = {{3, -5}, -0.5};
  pose.sway = 1;
  pose.eyes = Eyes::Squeezed;
  pose.mouth = Mouth::Grit;
}

}  // namespace magicien
}  // namespace

void dressMagicien(Puppet& puppet, Pose pose) {
  const bool isConjuring = pose.does(Action::Special);
  if (isConjuring) magicien::conjure(pose);
  const Skeleton bones = skeletonOf({.body = {0, -17.5},
                                     .head = {1, -12},
                                     .nearShoulder = {-8, -4},
                                     .farShoulder = {10, -4},
                                     .stance = 5.5},
                                    pose);
  puppet.wear(magicien::tails, bones.body.at({-9, 1}).turned(0.2 + 0.5 * pose.sway).scaled(1.15));
  putLegs(puppet, bones);
  puppet.wear(magicien::shoe, bones.farFoot);
  const Placement wand =
      bones.farArm.at({11, 0}).turned(pose.does(Action::Attack) ? 0.2 : -0.3 - pose.farArm * 0.9);
  puppet.lead(magicien::wand, wand);
  puppet.lead(magicien::arm, bones.farArm);
  puppet.put(magicien::body, bones.body);
  puppet.wear(magicien::shoe, bones.nearFoot);
  putNearArm(puppet, magicien::arm, bones, pose);
  puppet.put(magicien::head, bones.head);
  puppet.wear(magicien::bowTie, bones.body.at({4, -4}).turned(isConjuring ? 25 * pose.seconds : 0.15));
  const Placement hat = bones.head.at({0, -13.5 - 4 * std::max(0.0, pose.sway - 0.3)})
                            .turned(-0.14 - 0.08 * pose.sway)
                            .scaled(1, 0.92);
  const double peep = isConjuring ? 1 : std::clamp(1.4 + pose.wave(0.17), 0.3, 1.0);
  puppet.put(magicien::rabbitEars, hat.at({0, -14 - 7 * peep}).turned(0.1 * pose.wave(1.1)));
  puppet.put(magicien::hat, hat);
  puppet.wear(magicien::hatBand, hat);
  putEyes(puppet, bones.head,
          {.nearEye = {-0.5, -2}, .farEye = {10.5, -2.5}, .size = 0.95, .brows = {}, .pupilWidth = 0.85},
          pose);
  putMouth(puppet, bones.head.at({5, 9.8}).scaled(0.68), pose.mouth);
  puppet.put(magicien::nose, bones.head.at({7, 3.6}));
  if (isConjuring) putTwinkles(puppet, wand.at({19, -5}), 13, pose.seconds);
  puppet.crown = hat.at({0, -24});
}

}  // namespace recre::gouter
