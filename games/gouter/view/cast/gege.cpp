// Gégé le Ver: a string of pink rings under a flat cap and a fine moustache.
#include <algorithm>
#include <cmath>

#include "games/gouter/view/cast/face.hpp"
#include "games/gouter/view/cast/props.hpp"

namespace recre::gouter {
namespace {
namespace gege {

using paths::blob;
using paths::box;
using paths::curve;
using paths::disc;
using paths::limb;
using paths::oval;

constexpr Color pink = rgb(0xff8f9f);
constexpr double ringRadius = 7.6;
constexpr int ringCount = 10;

void ringOutline(Pen& pen) { pen.flat(disc({}, ringRadius + 3), feltInk); }
void ring(Pen& pen) {
  pen.shape(disc({}, ringRadius), undyed, {.outline = 0, .shade = 1.1});
  pen.line(paths::arc({}, ringRadius - 0.4, ringRadius - 0.4, 1.9, 4.4), 1.2, rgb(0x602040, 150));
}

void head(Pen& pen) {
  pen.shape(blob({{1, -15}, {13, -11}, {17, 1}, {13, 12}, {1, 15}, {-11, 11}, {-14, 0}, {-10, -11}}), pink);
  pen.flat(oval({-7, 6}, 3.6, 2.5), rgb(0xf0405e, 130));
  for (const Vec2 bristle : {Vec2{-3, 11}, Vec2{0, 13}, Vec2{-5.5, 10}, Vec2{12, 10.5}})
    pen.line({bristle}, 0.9, rgb(0x8a3c58));
}

void cap(Pen& pen) {
  pen.shape(blob({{6, -1}, {16, -2.5}, {24, 1.5}, {15, 2.6}}), rgb(0xc4c4c4), limbCoat);
  const Path tweed = blob({{-15, 4}, {-15, 4}, {-16, -4}, {-6, -9}, {8, -8}, {16, -3}, {13, 0}, {0, 0.4}});
  pen.shapes({tweed, disc({-3, -9.4}, 1.8)}, undyed, {.outline = 2.7});
  pen.inside(tweed, [&] {
    for (const double x : {-11.0, -4.0, 3.0, 10.0}) pen.line({{x, -10}, {x - 2, 4}}, 1.2, rgb(0x402030, 70));
    pen.line(curve({{-17, -1}, {0, -4.4}, {16, -3}}), 1.2, rgb(0x402030, 70));
  });
}

void moustache(Pen& pen) {
  pen.shape(blob({{0, -1.6},
                  {6, -1},
                  {11, 4},
                  {11, 4},
                  {5, 3.6},
                  {0, 2},
                  {0, 2},
                  {-6, 3.8},
                  {-12, 4},
                  {-12, 4},
                  {-6.5, -1}}),
            rgb(0x7a4028), {.outline = 1.4});
  pen.shape(oval({1, -2.4}, 4, 3.1), rgb(0xf75f78), {.outline = 1.4});
  pen.shine({{-0.6, -3.6}, {1, -3.9}}, 1.1);
}

void neckerchief(Pen& pen) {
  pen.shapes({limb({{-8, -1}, {0, 1}, {8, -1}}, 2.6, 2.6), oval({-13, -2}, 5, 2.4, 0.3),
              oval({-11.5, 4}, 5, 2.4, -0.8)},
             undyed, {.outline = 2});
}

void snorkel(Pen& pen) {
  pen.cord(curve({{4, 11}, {-8, 11}, {-16, 2}, {-19, -22}, {-24, -28}}), 3.2, rgb(0xffd21f), 1.8);
}

// From the tip of the tail to the neck.
Path crawlingSpine(const Pose& pose) {
  const double arch = 0.6 + (0.1 * pose.wave(0.55) + 0.5 * std::sin(pose.gait) * pose.pace);
  const Vec2 neck = Vec2{6 + 22 * pose.lean, -31} + pose.shift + paths::polar(pose.aim, 7 * pose.strike);
  return {{-43 + 10 * arch, -15 - 6 * pose.sway},
          {-40 + 10 * arch, -9 - 2 * pose.sway},
          {-34 + 9 * arch, -8},
          {-27 + 7 * arch, -8 - 9 * arch},
          {-19 + 4 * arch, -8 - 15 * arch},
          {-11 + 2 * arch, -9 - 9 * arch},
          {-3, -10},
          {5, -11},
          lerp({11, -12}, neck, 0.42),
          neck};
}

Path swimmingSpine(const Pose& pose) {
  const Placement course = Placement{{0, -22}}.turned(pose.heading);
  Path spine;
  for (int i = 0; i < ringCount; ++i)
    spine.push_back(
        course.apply({5.4 * (i - ringCount + 1), 0.7 * (ringCount - i) * pose.wave(3.5, -0.13 * i)}));
  return spine;
}

void putRings(Puppet& puppet, const Path& spine) {
  const auto ringAt = [&](size_t i) {
    const Vec2 way = spine[std::min(i + 1, spine.size() - 1)] - spine[i == 0 ? 0 : i - 1];
    return Placement{spine[i]}.turned(std::atan2(way.y, way.x)).scaled(std::min(1.0, 0.55 + 0.09 * i));
  };
  for (size_t i = 0; i < spine.size(); ++i) puppet.put(ringOutline, ringAt(i));
  for (size_t i = 0; i < spine.size(); ++i) puppet.put(ring, ringAt(i), i % 2 == 0 ? pink : rgb(0xffa9b0));
}

}  // namespace gege
}  // namespace

void dressGege(Puppet& puppet, Pose pose) {
  const bool isSwimming = pose.does(Action::Special);
  const Path spine = isSwimming ? gege::swimmingSpine(pose) : gege::crawlingSpine(pose);
  Placement head = Placement{spine.back()}.turned(pose.lean + pose.nod + 0.45 * pose.strike).at({1, -10});
  if (isSwimming) {
    const double facing = std::cos(pose.heading) < -0.3 ? -1 : 1;  // Where he swims, and not where he aims.
    head = Placement{spine.back()}.scaled(facing, 1).turned(0.7 * std::sin(pose.heading)).at({3, 0});
    pose.gaze = {0.8, 0};
    pose.eyes = Eyes::Wide;
    pose.mouth = Mouth::Gasp;
  }
  if (pose.hasCandle)
    puppet.put(props::candle, Placement{spine.front()}.turned(-0.2).at({0, -11}).scaled(0.85));
  gege::putRings(puppet, spine);
  if (!isSwimming) puppet.wear(gege::neckerchief, head.at({0, 17.5}));
  puppet.put(gege::head, head);
  if (isSwimming) puppet.put(gege::snorkel, head);
  // The cap is slow to follow him down.
  puppet.crown = head.at({0, -14 - 4 * std::max(0.0, pose.sway - 0.6)}).turned(-0.16);
  puppet.wear(gege::cap, puppet.crown);
  puppet.crown = puppet.crown.at({0, -10});
  putEyes(puppet, head, {.nearEye = {-1, -3.5}, .farEye = {11, -4}, .lids = gege::pink, .brows = {}}, pose);
  putMouth(puppet, head.at({6, 10}).scaled(0.75), pose.mouth);
  puppet.put(gege::moustache, head.at({6.5, 5}));
}

}  // namespace recre::gouter
