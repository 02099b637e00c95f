// Le Chat: on four paws, tail up, and bored with everybody.
#include <algorithm>
#include <cmath>

#include "games/gouter/view/cast/face.hpp"
#include "games/gouter/view/cast/props.hpp"

namespace recre::gouter {
namespace {
namespace chat {

using paths::blob;
using paths::box;
using paths::curve;
using paths::disc;
using paths::limb;
using paths::oval;

constexpr Color fur = rgb(0xa0add6);
constexpr Color stripe = rgb(0x565c8f);
constexpr Color pink = rgb(0xff9ab4);

void tail(Pen& pen) {
  const Path plume = limb({{0, 0}, {-7, -7}, {-6, -18}, {-8, -27}, {-15, -28}}, 2.8, 4);
  pen.shape(plume, fur, {.outline = 2.7, .shade = 0.5});
  pen.inside(plume, [&] {
    for (const double y : {-9.0, -15.0, -21.0}) pen.line({{-13, y}, {0, y - 1}}, 2.4, stripe);
    pen.crayon(disc({-17, -28}, 5.6), paperWhite);
  });
}

void body(Pen& pen) {
  const Path trunk = blob({{2, -10}, {14, -8}, {17, 2}, {10, 9}, {-9, 9}, {-17, 2}, {-12, -9}});
  pen.shape(trunk, fur);
  pen.inside(trunk, [&] {
    pen.shape(oval({12, 4}, 8, 9), paperWhite, {.outline = 0});
    for (const double x : {-12.0, -6.0, 0.0})
      pen.crayon({{x - 2.2, -11}, {x + 2.2, -11}, {x - 0.5, 0}}, stripe);
  });
}

void ear(Pen& pen) {
  pen.shape(blob({{-6.5, 4}, {-4, -6}, {0, -12}, {0, -12}, {4.6, -5}, {6.5, 4}}), fur, {.outline = 2.7});
  pen.crayon({{-3, 2}, {0, -7}, {3.2, 2}}, pink);
}

void head(Pen& pen) {
  const Path skull = blob({{0, -14}, {13, -11}, {18, 0}, {15, 10}, {2, 14}, {-12, 11}, {-17, 1}, {-13, -10}});
  pen.shapes({skull,
              {{-15, -2}, {-22, 3}, {-17, 5}, {-20, 9}, {-10, 11}},
              {{16, -1}, {22, 4}, {18, 5.4}, {20, 9}, {12, 11}}},
             fur);
  pen.inside(skull, [&] {
    pen.shape(oval({5, 9}, 10, 6.4), paperWhite, {.outline = 0, .shade = 0.6});
    for (const double x : {-3.0, 2.0, 7.0}) pen.crayon({{x - 1.8, -15}, {x + 1.8, -15}, {x, -8.5}}, stripe);
  });
}

void whiskers(Pen& pen) {
  for (const double droop : {-1.5, 2.5}) {
    pen.line({{-10, 2 + droop * 0.5}, {-20, 2 + droop * 1.4}}, 1);
    pen.line({{9, 2 + droop * 0.5}, {20, 1 + droop * 1.4}}, 1);
  }
  pen.shape({{-2.2, -1}, {2.2, -1}, {0, 1.4}}, rgb(0xff6f91), fineCoat);
}

void smirk(Pen& pen) {
  pen.line(curve({{-5.4, 0}, {-2.8, 2.2}, {0, -0.6}, {0, -0.6}, {2.6, 2.2}, {5, 0}}), 1.5);
}

void bandana(Pen& pen) {
  pen.shapes({blob({{-12, -3}, {-12, -3}, {12, -3}, {12, -3}, {9, 5}, {3, 11}, {3, 11}, {-6, 6}}),
              oval({-16, -5}, 5, 2.6, 0.6)},
             undyed, {.outline = 2});
}

void bell(Pen& pen) {
  pen.shape(disc({}, 2.7), rgb(0xffd21f), {.outline = 1.3});
  pen.line({{0, 0.6}, {0, 2.6}}, 1);
}

void leg(Pen& pen) {
  const Path shank = limb({{0, 0}, {9, 0}}, 3, 3.6);
  pen.shape(shank, fur, limbCoat);
  pen.inside(shank, [&] { pen.crayon(disc({11, 0}, 4.6), paperWhite); });
  for (const double y : {-1.2, 1.2}) pen.line({{10.6, y}, {12.4, y}}, 0.8);
}

void claws(Pen& pen) {
  for (const double y : {-3.0, 0.0, 3.0})
    pen.shape({{11, y * 0.7 - 1}, {19, y * 1.5}, {11, y * 0.7 + 1}}, paperWhite, fineCoat);
}

void tongue(Pen& pen) { pen.shape(limb({{0, 0}, {4.5, 2}}, 2, 2.4), tonguePink, fineCoat); }

// His free front paw, which is a leg like the others until he has a use for it.
Placement pawOf(Pose& pose, const Placement& body) {
  const Placement shoulder = body.at({11, 2});
  if (pose.does(Action::Lick)) return shoulder.at({11, 7}).turned(-0.45 + 0.12 * pose.wave(4)).scaled(1.2);
  if (pose.does(Action::Special))
    return shoulder.at({6 + 7 * pose.strike, -2}).turned(0.1 * pose.wave(6) - pose.lean).scaled(1.5, 1.2);
  if (pose.does(Action::Attack) || pose.does(Action::Throw))
    return shoulder.at({10 + 3 * pose.strike, -2})
        .turned(pose.aim + std::min(0.0, 0.9 * pose.strike))
        .scaled(1.35);
  return shoulder.at({0, 1}).turned(1.5 - 0.055 * pose.nearFoot.offset.x + 0.04 * pose.nearFoot.offset.y);
}

}  // namespace chat
}  // namespace

void dressChat(Puppet& puppet, Pose pose) {
  const bool isLicking = pose.does(Action::Lick);
  pose.lean *= 0.5;
  if (isLicking) {
    pose.lean = -0.25;
    pose.nod = 0.3 + 0.12 * pose.wave(4);
    pose.eyes = Eyes::Shut;
    pose.mouth = Mouth::Smile;
  } else if (pose.does(Action::Special)) {
    // He looks you in the eye as he does it.
    pose.nod = -0.18;
    pose.gaze = {-0.4, 0};
    pose.eyes = Eyes::Smug;
    pose.mouth = Mouth::Smile;
  }
  const Skeleton bones = skeletonOf({.body = {-4, -19}, .neck = {9, -7}, .head = {1, -12}}, pose);
  const auto legAt = [&](double x, const FootPose& step) {
    return bones.body.at({x, 4.5}).turned(1.6 - 0.055 * step.offset.x + 0.04 * step.offset.y);
  };
  const Placement tail =
      bones.body.at({-14, -2}).turned(0.15 * pose.wave(0.7) - 0.3 * pose.pace + 0.25 * pose.sway);
  if (pose.hasCandle) puppet.put(props::candle, tail.at({-12, -34}).turned(-0.3).scaled(0.85));
  puppet.put(chat::tail, tail);
  puppet.put(chat::leg, legAt(-4, pose.nearFoot));
  puppet.put(chat::leg, legAt(14, pose.farFoot));
  puppet.put(chat::leg, legAt(-11, pose.farFoot));
  const Placement paw = chat::pawOf(pose, bones.body);
  const bool isPawUp = !pose.does(Action::None) && !pose.does(Action::Stunned);
  if (!isPawUp) puppet.put(chat::leg, paw.at({0, 4}));
  puppet.put(chat::body, bones.body);
  puppet.wear(chat::bandana, bones.body.at({9, -4}));
  puppet.put(chat::bell, bones.body.at({12, 2}).turned(0.4 * pose.sway));
  const double flatten =
      pose.eyes == Eyes::Fierce || pose.eyes == Eyes::Sad || pose.eyes == Eyes::Dizzy ? 0.45 : 0;
  puppet.put(chat::ear, bones.head.at({10, -12}).turned(0.3 + flatten));
  puppet.put(chat::ear, bones.head.at({-9, -12}).turned(-0.35 - flatten - (pose.wave(0.3) > 0.98 ? 0.3 : 0)));
  puppet.put(chat::head, bones.head);
  putEyes(puppet, bones.head,
          {.nearEye = {-2.5, -2},
           .farEye = {10.5, -2.4},
           .lids = chat::fur,
           .whites = rgb(0xeaf55a),
           .brows = {},
           .usual = Eyes::Smug,
           .pupilWidth = 0.62},
          pose);
  puppet.lips = bones.head.at({5, 8});

  if (pose.mouth == Mouth::Smile) {
    puppet.put(chat::smirk, puppet.lips);
  } else {
    putMouth(puppet, puppet.lips.scaled(0.8), pose.mouth);
  }
  puppet.put(chat::whiskers, bones.head.at({5, 5}));
  if (pose.does(Action::Attack)) puppet.put(chat::claws, paw);
  if (isPawUp) puppet.put(chat::leg, paw);
  if (isLicking)
    puppet.put(chat::tongue, puppet.lips.at({2, 3}).turned(-0.2 + 0.3 * pose.wave(4)).scaled(1.5, 1.1));
  puppet.crown = bones.head.at({0, -18});
}

}  // namespace recre::gouter
