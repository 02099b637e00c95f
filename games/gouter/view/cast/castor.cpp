// Castor Glouton: all teeth and belly, with a napkin round his neck and a tail like a waffle.
#include <algorithm>
#include <cmath>

#include "games/gouter/view/cast/face.hpp"
#include "games/gouter/view/cast/props.hpp"

namespace recre::gouter {
namespace {
namespace castor {

using paths::blob;
using paths::box;
using paths::curve;
using paths::disc;
using paths::limb;
using paths::oval;

constexpr Color fur = rgb(0xdc8236);
constexpr Color darkFur = rgb(0x8f4a26);
constexpr Color cream = rgb(0xffe0a8);

void tail(Pen& pen) {
  const Path paddle =
      blob({{2, 3}, {-10, 3}, {-22, -4}, {-27, -17}, {-20, -25}, {-10, -18}, {-5, -6}, {2, -3}});
  pen.shape(paddle, rgb(0xa55e34));
  pen.inside(paddle, [&] {
    for (int i = 0; i < 5; ++i) {
      pen.line({{-32, -27.0 + 6.5 * i}, {0, -21.0 + 6.5 * i}}, 1.1, rgb(0x5c2f22));
      pen.line({{-24.0 + 6.5 * i, -30}, {-31.0 + 6.5 * i, 6}}, 1.1, rgb(0x5c2f22));
    }
  });
}

void body(Pen& pen) {
  const Path trunk = blob({{0, -14}, {12, -8}, {16, 3}, {9, 11.5}, {-8, 11.5}, {-15, 3}, {-11, -9}});
  pen.shape(trunk, fur);
  pen.inside(trunk, [&] { pen.shape(oval({4, 3}, 10, 9.5), cream, {.outline = 0}); });
  pen.line(curve({{4, 6.5}, {5.4, 7.6}, {6.6, 6.4}}), 1.1);
}

void napkin(Pen& pen) {
  const Path cloth = blob({{-12, -3}, {-12, -3}, {13, -3}, {13, -3}, {10, 6}, {3, 12}, {3, 12}, {-6, 7}});
  pen.shapes({cloth, oval({-16, -4}, 5, 2.6, 0.5), oval({-16, 1}, 4.6, 2.4, -0.5)}, undyed, {.outline = 2});
  pen.inside(cloth, [&] {
    for (const double at : {-6.0, 1.0, 8.0}) pen.line({{at, -4}, {at, 13}}, 2, rgb(0x402030, 50));
    for (const double at : {1.0, 7.0}) pen.line({{-13, at}, {14, at}}, 2, rgb(0x402030, 50));
  });
}

void head(Pen& pen) {
  for (const Vec2 ear : {Vec2{-12, -13}, Vec2{12, -15}}) {
    pen.shape(disc(ear, 4.4), fur, limbCoat);
    pen.crayon(disc(ear, 2.3), darkFur);
  }
  pen.shapes(
      {blob({{0, -16}, {13, -12}, {18, -1}, {20, 7}, {11, 14}, {-6, 14}, {-17, 8}, {-16, -2}, {-12, -12}}),
       {{-15, 0}, {-21, 3}, {-17, 5}, {-20, 9}, {-12, 11}},
       {{-4, -14}, {-5, -20}, {-0.5, -17}, {2, -21.5}, {4, -14}}},
      fur);
  pen.flat(oval({-9, 6}, 4, 2.8), rosyCheek);
}

void jaw(Pen& pen) {
  const Path gullet = blob({{-9, -2}, {9, -2}, {8, 9}, {0, 14}, {-8, 9}});
  pen.shape(gullet, mouthRed, {.outline = 2.2, .shade = 0, .hatch = 0});
  pen.inside(gullet, [&] { pen.flat(oval({-1, 13}, 6.5, 3.6), tonguePink); });
}

void muzzle(Pen& pen) {
  pen.shape(blob({{-4.6, 1}, {-4.6, 1}, {5, 1}, {5, 1}, {5.2, 11}, {4, 12.2}, {-3.4, 12.2}, {-4.6, 11}}),
            paperWhite, {.outline = 1.7, .shade = 0.6, .hatch = 0});
  pen.line({{0.3, 3}, {0.3, 12}}, 1.1);
  pen.shapes({oval({-4.8, 0.6}, 6.2, 3.9, -0.15), oval({5.2, 0.4}, 5.6, 3.8, 0.15)}, cream, trimCoat);
  for (const Vec2 freckle : {Vec2{-7.5, 0.5}, Vec2{-5, 2}, Vec2{6, 1.8}, Vec2{8, 0}})
    pen.line({freckle}, 1, darkFur);
  pen.shape(blob({{-3.4, -4.2}, {4.4, -4.2}, {2.8, -0.8}, {0.4, 0.4}, {-2, -1}}), rgb(0x5a2a34), fineCoat);
  pen.shine({{-1.4, -3.4}, {1, -3.6}}, 1.1);
}

void arm(Pen& pen) { pen.shape(limb({{0, 0}, {8, 0}}, 3, 3.5), fur, limbCoat); }

void fork(Pen& pen) {
  constexpr Color steel = rgb(0xd5e0ee);
  pen.shapes({limb({{0, 5}, {0, -10}}, 1.3, 1), box({-3.6, -12}, {3.6, -9}, 1.4)}, steel, trimCoat);
  for (const double x : {-3.2, 0.0, 3.2}) pen.cord({{x, -12}, {x, -17}}, 1.3, steel, 1.2);
}

void foot(Pen& pen) {
  pen.shape(blob({{-4, -3}, {3, -3}, {8, -0.5}, {7, 2.2}, {-4, 2.2}}), darkFur, limbCoat);
  for (const double x : {2.5, 5.2}) pen.line({{x, 0}, {x + 0.3, 2.2}}, 1);
}

// How far the jaw is open.
double chew(Pose& pose) {
  if (pose.does(Action::Special)) {
    const double bite = pose.wave(6.5);
    pose.strike = 0.3 + 0.3 * bite;
    pose.lean = 0.2 + 0.15 * pose.aim;
    pose.nod = 0.3 * pose.aim - 0.18 * bite - 0.1;
    pose.farArm = 0.1 + 0.6 * bite;
    pose.sway = 0.6 * pose.wave(4);
    pose.eyes = Eyes::Happy;
    return 0.65 + 0.65 * bite;
  }
  if (pose.does(Action::Attack)) {
    const bool isGaping = pose.actionSeconds < 0.085;
    pose.shift += paths::polar(pose.aim, 5 * pose.strike) * Vec2{1, 0.5};
    pose.nod += 0.25 * pose.aim + (isGaping ? -0.35 : 0.15 * pose.strike);
    pose.farArm = 0.9;
    return isGaping ? 1.45 : 0;
  }
  if (pose.belly > 0.75 && pose.eyes == Eyes::Usual) pose.eyes = Eyes::Sad;
  return 1.1 * gapeOf(pose.mouth);
}

}  // namespace castor
}  // namespace

void dressCastor(Puppet& puppet, Pose pose) {
  const double gape = castor::chew(pose);
  const double girth = 1 + pose.belly * (0.62 + 0.04 * pose.wave(3));
  const double height = 1 + 0.36 * pose.belly;
  const Skeleton bones = skeletonOf({.body = {0, -6 + 2 * pose.belly - 12 * height},
                                     .neck = {1, -11 * height},
                                     .nearShoulder = {-11 * girth, -2},
                                     .farShoulder = {13 * girth, -3},
                                     .stance = 7 * girth},
                                    pose);
  puppet.put(castor::tail,
             bones.body.at({-11 * girth, 6}).turned(0.35 * pose.sway - 0.05).scaled(0.92 - 0.2 * pose.belly));
  putLegs(puppet, bones);
  puppet.put(castor::foot, bones.farFoot);
  puppet.put(castor::fork, bones.farArm.at({10, 0}).turned(0.35 - 0.8 * pose.farArm));
  puppet.put(castor::arm, bones.farArm);
  puppet.put(castor::body, bones.body.scaled(girth, height));
  puppet.put(castor::foot, bones.nearFoot);
  puppet.wear(castor::napkin, bones.body.at({0, -8 * height}).scaled(1 - 0.1 * pose.belly));
  putNearArm(puppet, castor::arm, bones, pose);
  const Placement head = bones.head.at({0, 3 * pose.belly})
                             .scaled(1 - 0.12 * pose.belly, 1 - 0.22 * pose.belly)
                             .scaled(1 + 0.18 * std::abs(pose.strike));
  puppet.put(castor::head, head);
  putEyes(puppet, head, {.nearEye = {-1.5, -4.5}, .farEye = {10.5, -5}, .lids = castor::fur}, pose);
  if (gape > 0.1) puppet.put(castor::jaw, head.at({6, 7}).scaled(0.8 + 0.3 * gape, 0.45 + 0.6 * gape));
  puppet.put(castor::muzzle, head.at({7, 6 - 1.5 * gape}));
  puppet.lips = head.at({9, 12});
  puppet.crown = head.at({0, -19});
}

}  // namespace recre::gouter
