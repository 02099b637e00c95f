// Mamie Tricot: a bun stuck with needles, thick glasses, a shawl and slippers.
#include <algorithm>
#include <cmath>

#include "games/gouter/view/cast/face.hpp"
#include "games/gouter/view/cast/props.hpp"

namespace recre::gouter {
namespace {
namespace mamie {

using paths::blob;
using paths::box;
using paths::curve;
using paths::disc;
using paths::limb;
using paths::oval;

constexpr Color hair = rgb(0xe6e0fa);
constexpr Color lilac = rgb(0xc087ec);

void bun(Pen& pen) {
  for (const double side : {-1.0, 1.0}) {
    pen.cord({{-9 * side, -1}, {12 * side, -14}}, 1.4, rgb(0xffd45a), 1.4);
    pen.shape(disc({12.5 * side, -14.4}, 2), rgb(0xf5406a), trimCoat);
  }
  pen.shape(oval({0, -6}, 8.5, 7.5), hair);
  pen.line(paths::spiral({0, -6.5}, 5.6, 1.6), 1, rgb(0x8f7fbf));
}

void head(Pen& pen) {
  pen.shape(paths::puff({-2, -3}, 19.5, 15.5, 10, 0.14), hair);
  const Path face = blob({{3, -11}, {14, -9}, {18, 1}, {15, 10}, {8, 15}, {-4, 13}, {-11, 5}, {-9, -6}});
  pen.shape(face, peachSkin, {.outline = 2.4, .shade = 0.7});
  pen.shape(blob({{5, -16}, {4, -10}, {4, -10}, {-4, -8}, {-10, 0}, {-15, -3}, {-10, -13}}), hair,
            {.outline = 0, .shade = 0});
  pen.line(curve({{4, -14}, {2, -10}, {-5, -8}, {-10, 0}}), 1.4);
  pen.line(curve({{-15, -5}, {-12, -11}, {-5, -14}}), 1, rgb(0x8f7fbf));
  pen.shape(oval({-11, 4}, 2.4, 3), peachSkin, trimCoat);
  pen.shape(disc({-11.5, 9}, 1.7), paperWhite, fineCoat);
  pen.flat(oval({-3.5, 8}, 3.8, 2.6), rosyCheek);
}

void glasses(Pen& pen) {
  constexpr Color frame = rgb(0xf0457c);
  pen.cord({{-7, -2}, {-11, 0}}, 1.2, frame, 0.9);
  pen.cord(paths::arc({13, -2}, 6.1, 7.4, 0, paths::fullTurn), 1.3, frame, 0.6);
  pen.cord(paths::arc({0, -1.5}, 7, 8, 0, paths::fullTurn), 1.3, frame, 0.6);
  pen.shape(blob({{7.5, 2}, {11, 3}, {13.5, 6}, {10, 7.6}, {6.5, 6}}), rgb(0xffab8f), {.outline = 1.4});
}

void dress(Pen& pen) {
  const Path bell = blob(
      {{0, -13}, {10, -9}, {14, 0}, {16, 7}, {16, 7}, {0, 9}, {-17, 7}, {-17, 7}, {-15, -3}, {-10, -11}});
  pen.shape(bell, undyed, {.outline = 2.7});
}

void daisies(Pen& pen) {
  for (const Vec2 place : {Vec2{-11, 4}, Vec2{-3, 5.5}, Vec2{5, 5}, Vec2{12, 3.5}}) {
    pen.flat(paths::puff(place, 2.3, 2.3, 5, 0.5), rgb(0xfff0f8));
    pen.line({place}, 1.3, rgb(0xffb400));
  }
}

void shawl(Pen& pen) {
  const Path wool =
      blob({{0, -14}, {12, -10}, {14, -4}, {5, 1}, {5, 1}, {-5, -2}, {-18, 1}, {-18, 1}, {-14, -10}});
  pen.shape(wool, lilac, {.outline = 2.2});
  for (const double x : {-13.0, -8.0, -3.0, 2.0, 7.0})
    pen.line({{x - 1.3, -5.6}, {x, -3.8}, {x + 1.3, -5.6}}, 0.9, rgb(0x402030, 120));
}

void arm(Pen& pen) {
  pen.shape(disc({9.5, 0}, 2.9), peachSkin, limbCoat);
  pen.shape(limb({{0, 0}, {4.5, 0}}, 3, 3.2), lilac, limbCoat);
}

void slipper(Pen& pen) {
  pen.shape(blob({{-4, -2.4}, {3, -2.8}, {7.5, -0.5}, {6.5, 2.2}, {-4, 2.2}}), rgb(0xff7fa8), limbCoat);
  pen.shape(paths::puff({6, -2.4}, 2.6, 2.6, 6), paperWhite, fineCoat);
}

void knit(Pose& pose) {
  pose.farArm = pose.aim + (pose.strike < 0 ? 1.4 : 0.1) * pose.strike;
  pose.nearArm = 0.5 + 0.45 * pose.wave(9);
  pose.lean = 0.14 * pose.strike;
  pose.eyes = Eyes::Happy;
  pose.mouth = Mouth::Grin;
}

}  // namespace mamie
}  // namespace

void dressMamie(Puppet& puppet, Pose pose) {
  const bool isKnitting = pose.does(Action::Special);
  if (isKnitting) mamie::knit(pose);
  pose.lean += 0.07;
  pose.nod -= 0.07;
  const Skeleton bones = skeletonOf(
      {.body = {0, -20}, .neck = {2, -8}, .nearShoulder = {-11, -3}, .farShoulder = {12, -3}}, pose);
  putLegs(puppet, bones);
  puppet.put(mamie::slipper, bones.farFoot);
  puppet.put(mamie::slipper, bones.nearFoot);
  const Placement hand = bones.farArm.at({10, 0});
  if (isKnitting) {
    if (pose.isWindingUp()) puppet.lead(props::yarn, hand.at({6, 0}).scaled(0.8));
    puppet.lead(props::needle, hand.turned(-1.2 + 0.4 * pose.wave(9, 0.5)).at({4, 0}).scaled(0.8));
  } else if (pose.does(Action::Attack) ? pose.isWindingUp() : pose.isArmed) {
    const Placement thrust = hand.at({5 + 4 * pose.strike, 0});
    const Placement knobUp = hand.turned(2.1 - 0.9 * pose.farArm).at({-6, 0});
    puppet.lead(props::needle, pose.does(Action::Attack) ? thrust : knobUp);
  }
  puppet.lead(mamie::arm, bones.farArm);
  puppet.wear(mamie::dress, bones.body);
  puppet.put(mamie::daisies, bones.body);
  puppet.put(mamie::shawl, bones.body.at({0, -0.5}).scaled(0.92, 1));
  if (isKnitting) puppet.put(props::needle, bones.nearArm.at({10, 0}).turned(-0.6).at({6, 0}));
  putNearArm(puppet, mamie::arm, bones, pose);
  puppet.put(mamie::bun, bones.head.at({-4, -15}).turned(-0.15 - 0.2 * pose.sway));
  puppet.put(mamie::head, bones.head);
  putEyes(puppet, bones.head, {.nearEye = {0, -1.5}, .farEye = {13, -2}, .brows = {}}, pose);
  putMouth(puppet, bones.head.at({6, 9.6}).scaled(0.8), pose.mouth);
  puppet.put(mamie::glasses, bones.head);
  puppet.crown = bones.head.at({-4, -28});
}

}  // namespace recre::gouter
