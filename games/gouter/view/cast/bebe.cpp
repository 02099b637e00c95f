// Bébé Pompier: a helmet far too big, a dummy, a nappy, and a hose fed by his bottle.
#include <algorithm>
#include <cmath>

#include "games/gouter/view/cast/face.hpp"
#include "games/gouter/view/cast/props.hpp"

namespace recre::gouter {
namespace {
namespace bebe {

using paths::blob;
using paths::box;
using paths::curve;
using paths::disc;
using paths::limb;
using paths::oval;

constexpr Color red = rgb(0xee2f2c);
constexpr Color brass = rgb(0xffc933);

void head(Pen& pen) {
  pen.shapes({blob({{0, -14}, {13, -11}, {17, -1}, {19, 7}, {11, 14}, {-6, 14}, {-15, 7}, {-14, -8}}),
              disc({-15.5, 3}, 3.2)},
             peachSkin, {.shade = 0.7});
  pen.flat(oval({-6.5, 8}, 4.4, 3.2), rosyCheek);
  pen.flat(oval({16, 7}, 2.2, 2.6), rosyCheek);
  pen.line(curve({{6, 5}, {7.6, 4.2}, {9, 5.2}}), 1.2);
}

void beacon(Pen& pen) {
  pen.shape(blob({{-5.5, 2}, {-5.5, 2}, {-4.5, -5}, {0, -8}, {4.5, -5}, {5.5, 2}, {5.5, 2}}), undyed,
            {.outline = 2.4, .hatch = 0.4});
}

void helmet(Pen& pen) {
  pen.shapes({blob({{-17, 1}, {-17, 1}, {-13, -11}, {0, -16}, {13, -11}, {17, -1}, {17, -1}})}, red);
  pen.shape(
      blob({{23, -1}, {14, 1}, {-4, 1.6}, {-18, 6}, {-28, 10}, {-26, 5}, {-16, -2}, {0, -3}, {15, -3.4}}),
      red, {.outline = 2.4, .shade = 1.6});
  pen.shape(blob({{8, -15}, {8, -15}, {13, -12}, {12.5, -6}, {8, -3}, {8, -3}, {3.5, -6}, {3, -12}}), brass,
            trimCoat);
  pen.flat(paths::star({8, -9}, 3.3, 1.5), red);
  pen.shine({{-12, -5}, {-9, -10}, {-4, -12.4}});
}

void dummy(Pen& pen) {
  pen.shape(oval({}, 5.2, 3.6), rgb(0x54c8f5), trimCoat);
  pen.cord(paths::arc({1, 3.2}, 2.8, 2.8, 0, paths::fullTurn), 1.3, brass, 1);
  pen.shape(disc({0.8, 0}, 1.7), paperWhite, fineCoat);
}

void vest(Pen& pen) { pen.shape(blob({{0, -14}, {10, -9}, {12, 3}, {0, 6}, {-12, 3}, {-10, -9}}), undyed); }

void nappy(Pen& pen) {
  pen.shape(blob({{-13, 0}, {-13, 0}, {0, 2}, {13, 0}, {13, 0}, {10, 8}, {0, 11}, {-12, 9}}), paperWhite,
            limbCoat);
  pen.line(curve({{-9, 8}, {-5, 6}, {-2, 9.5}}), 1);
  pen.cord({{3, 5}, {8, 4.2}}, 1.2, rgb(0xcfd8e6), 0.8);
  pen.shape(disc({8.4, 4.2}, 1.3), rgb(0x54c8f5), {.outline = 0.8});
}

void bottle(Pen& pen) {
  pen.shapes({oval({0, -11}, 4, 3), limb({{0, -12}, {0, -16}}, 1.6, 1.9)}, rgb(0xffb866), trimCoat);
  const Path glass = box({-5.5, -8}, {5.5, 10}, 3);
  pen.shape(glass, rgb(0xe8f8ff), limbCoat);
  pen.inside(glass, [&] { pen.crayon(box({-6, -2}, {6, 11}), rgb(0x45b4f5)); });
  pen.shape(box({-6, -10}, {6, -7}, 1), brass, trimCoat);
  for (const double y : {-3.0, 1.0, 5.0}) pen.line({{-5, y}, {-2, y}}, 0.9);
}

void hose(Pen& pen) {
  pen.cord(curve({{-17, 5}, {-19, 11}, {-6, 10}, {8, 6}, {14, -1}}), 3, rgb(0x4fbf5a), 1.8);
}

void nozzle(Pen& pen) {
  pen.cord({{-2, 0}, {8, 0}}, 3, rgb(0x4fbf5a), 1.8);
  pen.shapes({{{7, -3.4}, {19, -2}, {19, 2}, {7, 3.4}}, box({18, -3.6}, {21, 3.6}, 1)}, brass,
             {.outline = 2});
  pen.shine({{10, -1.4}, {16, -0.8}}, 1);
}

void gush(Pen& pen) {
  pen.shapes({{{0, -1.6}, {13, -6}, {13, 6}, {0, 1.6}}, paths::puff({14, 0}, 6, 8, 6, 0.3)}, rgb(0x6fd0ff),
             {.outline = 1.7, .shade = 0.7});
  pen.shine({{4, -0.6}, {14, -3}}, 1.5);
}

void arm(Pen& pen) { pen.shape(limb({{0, 0}, {7, 0}}, 2.9, 3.2), peachSkin, limbCoat); }

void boot(Pen& pen) {
  pen.shape(blob({{-3.6, -5},
                  {-3.6, -5},
                  {2.4, -5},
                  {2.4, -5},
                  {3, -2},
                  {7, -0.5},
                  {6.6, 2.2},
                  {-3.8, 2.2},
                  {-3.8, 2.2}}),
            undyed, limbCoat);
}

// The recoil leans him back.
void spray(Pose& pose) {
  pose.lean = -0.24 + 0.04 * pose.wave(13);
  pose.shift = {-2, pose.shift.y};
  pose.strike = 0;
  pose.farArm = pose.aim - pose.lean + 0.06 * pose.wave(11);
  pose.nearArm = 3.3 + 0.4 * pose.wave(7);
  pose.farFoot = {{4, -4}, -0.8};
  pose.sway = 0.8 + 0.3 * pose.wave(9);
  pose.eyes = pose.does(Action::Special) ? Eyes::Happy : Eyes::Fierce;
  pose.mouth = pose.does(Action::Special) ? Mouth::Grin : Mouth::Shout;
}

}  // namespace bebe
}  // namespace

void dressBebe(Puppet& puppet, Pose pose) {
  const bool isSpraying = pose.does(Action::Attack) || pose.does(Action::Special);
  if (isSpraying) {
    bebe::spray(pose);
  } else {
    pose.farArm = 0.5 * (pose.farArm + pose.aim) - 0.2;
  }
  const Skeleton bones = skeletonOf(
      {.body = {0, -17.5}, .neck = {1, -11}, .nearShoulder = {-8, -3}, .farShoulder = {12, -1}, .stance = 6},
      pose);
  puppet.put(bebe::bottle, bones.body.at({-19, -2}).turned(-0.55));
  puppet.put(bebe::hose, bones.body);
  putLegs(puppet, bones);
  puppet.wear(bebe::boot, bones.farFoot);
  if (isSpraying)
    puppet.lead(bebe::gush,
                bones.farArm.at({21, 0}).scaled(1 + 0.2 * pose.wave(12), 1 - 0.2 * pose.wave(12)));
  puppet.lead(bebe::nozzle, bones.farArm);
  puppet.lead(bebe::arm, bones.farArm.at({-2, 1}).scaled(0.9));
  puppet.wear(bebe::vest, bones.body);
  puppet.put(bebe::nappy, bones.body);
  puppet.wear(bebe::boot, bones.nearFoot);
  putNearArm(puppet, bebe::arm, bones, pose, 8);
  puppet.put(bebe::head, bones.head);
  putEyes(puppet, bones.head, {.nearEye = {-1, -1}, .farEye = {11.5, -1.5}, .brows = {}}, pose);
  puppet.lips = bones.head.at({7, 9.5});
  if (pose.mouth == Mouth::Smile || pose.mouth == Mouth::Grit) {
    puppet.put(bebe::dummy, puppet.lips.scaled(1 + 0.08 * pose.wave(2.2)));
  } else {
    putMouth(puppet, bones.head.at({6.5, 8.4}).scaled(0.85), pose.mouth);
  }
  const Placement helmet =
      bones.head.at({0, -9.5 - 2.5 * std::max(0.0, pose.sway)}).turned(-0.08 - 0.1 * pose.sway);
  puppet.wear(bebe::beacon, helmet.at({-1, -17}));
  puppet.put(bebe::helmet, helmet);
  puppet.put(props::twinkle,
             helmet.at({-1 + 4 * pose.wave(1.2), -22}).scaled(0.7 * std::max(0.0, pose.wave(1.2, 0.25))));
  puppet.crown = helmet.at({0, -25});
}

}  // namespace recre::gouter
