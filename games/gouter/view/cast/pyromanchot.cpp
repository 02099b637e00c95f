// Pyromanchot: a penguin with a crest of fire, a wild stare and a rocket on his back.
#include <algorithm>
#include <cmath>

#include "games/gouter/view/cast/face.hpp"
#include "games/gouter/view/cast/props.hpp"

namespace recre::gouter {
namespace {
namespace manchot {

using paths::blob;
using paths::box;
using paths::curve;
using paths::disc;
using paths::limb;
using paths::oval;

constexpr Color coat = rgb(0x3d63c2);
constexpr Color orange = rgb(0xffa01e);

void body(Pen& pen) {
  const Path egg = blob({{0, -16}, {13, -10}, {17, 3}, {10, 12}, {-8, 12}, {-16, 3}, {-13, -10}});
  pen.shapes({egg, {{-12, 2}, {-22, 9}, {-8, 11}}}, coat);
  pen.inside(egg, [&] {
    pen.shape(oval({5, 1}, 10.5, 12), paperWhite, {.outline = 0});
    pen.crayon(paths::puff({8, 6}, 3.4, 2.4, 5, 0.4), rgb(0x55506a, 130));
  });
}

void head(Pen& pen) {
  const Path skull = blob({{1, -16}, {13, -11}, {17, 1}, {13, 12}, {0, 14}, {-13, 11}, {-16, 0}, {-11, -12}});
  pen.shape(skull, coat);
  pen.inside(skull, [&] {
    pen.shapes({oval({-0.5, -1}, 9, 11), oval({10.5, -1}, 7.5, 10.5), oval({4, 8}, 13, 7)}, rgb(0xeef6ff),
               {.outline = 0, .shade = 0.5});
  });
  pen.flat(oval({-4.5, 7}, 3.4, 2.3), rosyCheek);
  pen.shine({{-13, -2}, {-11.5, -8}, {-7.5, -12}}, 1.5);
}

void upperBeak(Pen& pen) {
  pen.shape(blob({{-3, 1.4}, {-3, 1.4}, {2, -3}, {9, -2.4}, {16, 2}, {16, 2}, {6, 2.6}}), orange,
            {.outline = 1.9});
  pen.shine({{3, -1.4}, {7.5, -1}}, 1.1);
}

void lowerBeak(Pen& pen) {
  pen.shape({{-1, 1}, {7, -5}, {9, 1}}, mouthRed, fineCoat);
  pen.shape(blob({{-2, 0.6}, {-2, 0.6}, {12, 1}, {12, 1}, {7, 4.4}, {1, 4}}), rgb(0xf57c14),
            {.outline = 1.9});
}

void scarf(Pen& pen) { pen.shape(limb({{-11, -1}, {0, 2}, {12, 0}}, 3.4, 3.2), undyed, {.outline = 2.2}); }

void scarfEnd(Pen& pen) {
  const Path end = blob({{0, -2}, {-8, -2}, {-17, -4}, {-17, -4}, {-18, 4}, {-18, 4}, {-8, 4.5}, {0, 2}});
  pen.shape(end, undyed, {.outline = 2.2});
  pen.inside(end, [&] {
    for (const double x : {-13.0, -7.0}) pen.line({{x, -5}, {x, 6}}, 2, rgb(0x402030, 70));
  });
}

void rocket(Pen& pen) {
  const Path tube = box({-5, -12}, {5, 10}, 1);
  pen.line(curve({{0, 10}, {-1, 15}, {-5, 16}}), 1.6);
  pen.shape(tube, rgb(0xf03a34), limbCoat);
  pen.inside(tube, [&] {
    for (const double y : {-7.0, 0.0, 7.0}) pen.line({{-6, y + 2}, {6, y - 2}}, 2.8, rgb(0xfff3dc));
  });
  pen.shape({{-7, -12}, {0, -23}, {7, -12}}, rgb(0xffd21f), limbCoat);
}

void flipper(Pen& pen) {
  pen.shape(blob({{-2, -2.6}, {6, -3.6}, {14, 0}, {14, 0}, {6, 3.4}, {-2, 2.6}}), coat, limbCoat);
}

void foot(Pen& pen) {
  pen.shape(blob({{-4, -2}, {2, -3}, {9, -1}, {7, 0.6}, {9, 2.2}, {9, 2.2}, {-4, 2.2}}), orange, limbCoat);
}

// Lays him on his belly, chin up.
Placement slide(Pose& pose) {
  const double dive = std::min(1.0, 0.4 + pose.actionSeconds / 0.1);
  pose.shift = {};
  pose.lean = 0;
  pose.nod = -1.25 * dive;
  pose.breath = 1.2;
  pose.strike = 0;
  pose.nearArm = 2.1 + 0.2 * pose.wave(11);
  pose.farArm = 1.6;
  pose.nearFoot = {{2, 1.5 * pose.wave(9)}, 1.1};
  pose.farFoot = {{-2, -1.5 * pose.wave(9)}, 1.2};
  pose.sway = -1.5 + 0.3 * pose.wave(10);
  pose.eyes = Eyes::Wide;
  pose.mouth = Mouth::Shout;
  return Placement{{-9, -15}}.turned(1.5 * dive).at({0, 18});
}

}  // namespace manchot
}  // namespace

void dressPyromanchot(Puppet& puppet, Pose pose) {
  const bool isSliding = pose.does(Action::Special);
  pose.lean += 0.12 * std::sin(pose.gait) * pose.pace;  // He waddles.
  const Placement root = isSliding ? manchot::slide(pose) : Placement{};
  const Skeleton bones = skeletonOf({.nearShoulder = {-9, -3}, .farShoulder = {12, -4}}, pose, root);
  const Placement rocket =
      isSliding ? bones.body.at({-23, 8}).turned(0.1) : bones.body.at({-19, -8}).turned(-0.4);
  if (isSliding) putFlame(puppet, rocket.at({0, 9}).scaled(1.1, -1.5), pose.seconds);
  puppet.put(manchot::rocket, rocket);
  putLegs(puppet, bones);
  puppet.put(manchot::foot, bones.farFoot);

  if (!isSliding && (pose.does(Action::Attack) ? pose.isWindingUp() : pose.isArmed))
    puppet.lead(props::firecracker, bones.farArm.at({14, -2}).turned(-0.4).scaled(0.85));
  puppet.lead(manchot::flipper, bones.farArm);
  puppet.put(manchot::body, bones.body);
  puppet.put(manchot::foot, bones.nearFoot);
  putNearArm(puppet, manchot::flipper, bones, pose);
  puppet.wear(manchot::scarfEnd, bones.body.at({-10, -7}).turned(0.6 * pose.sway - 0.4));
  const double blaze = pose.eyes == Eyes::Sad || pose.eyes == Eyes::Dizzy ? 0.65 : 1.05;
  putFlame(puppet, bones.head.at({0, -12}).turned(-0.5 * pose.pace).scaled(blaze), pose.seconds);
  puppet.put(manchot::head, bones.head);
  puppet.wear(manchot::scarf, bones.head.at({0, 14.5}));
  putEyes(puppet, bones.head, {.lids = rgb(0x8fb0f0), .brows = {}, .pupilWidth = 0.85}, pose);
  puppet.lips = bones.head.at({6, 5.5});
  puppet.put(manchot::lowerBeak, puppet.lips.at({0, 1}).turned(0.6 * gapeOf(pose.mouth)));
  puppet.put(manchot::upperBeak, puppet.lips.turned(-0.2 * gapeOf(pose.mouth)));
  puppet.crown = bones.head.at({0, -25});
}

}  // namespace recre::gouter
