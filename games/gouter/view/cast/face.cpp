#include "games/gouter/view/cast/face.hpp"

#include <algorithm>
#include <array>

namespace recre::gouter {
namespace {

using paths::arc;
using paths::blob;
using paths::curve;
using paths::disc;
using paths::oval;

// Eyes are drawn round and stretched afterwards, so that a tilted lid still fits.
constexpr double eyeRadius = 5.7;
constexpr double eyeTallness = 1.2;

void eyeWhite(Pen& pen) {
  pen.shape(disc({}, eyeRadius), paperWhite, {.outline = 1.35, .shade = 0.5, .hatch = 0});
}

void eyePupil(Pen& pen) {
  pen.flat(oval({}, 3.2, 3), feltInk);
  pen.flat(disc({-1, -1.1}, 1.1), paperWhite);
  pen.flat(disc({1.2, 1.1}, 0.5), paperWhite);
}

void eyeLid(Pen& pen) {
  constexpr double lift = 0.36;
  pen.shape(arc({}, eyeRadius, eyeRadius, lift - paths::halfTurn, -lift), undyed,
            {.outline = 1.25, .shade = 0});
}

void eyeBrow(Pen& pen) { pen.line(curve({{-3.4, 0.6}, {0, -0.6}, {3.4, 0.4}}), 1.9, paperWhite); }
void eyeShut(Pen& pen) { pen.line(curve({{-4.6, 0.5}, {0, 3}, {4.6, 0.5}}), 2.4); }
void eyeHappy(Pen& pen) { pen.line(curve({{-4.4, 2}, {-2.4, -1.8}, {2.4, -1.8}, {4.4, 2}}), 2.6); }
void eyeSqueezed(Pen& pen) { pen.line({{-3.6, -3.4}, {3.8, 0.4}, {-4, 3}}, 2.6); }
void eyeSpiral(Pen& pen) { pen.line(paths::spiral({}, 4.8, 1.9), 1.3); }

struct Stare {
  bool hasLid = false;
  double tilt = 0;  // Of lid and brow, down towards the nose.
  double browLift = 0;
  double pupil = 1;
};

Stare stareOf(Eyes eyes) {
  switch (eyes) {
    case Eyes::Smug: return {true, 0, 0, 1};
    case Eyes::Fierce: return {true, 0.45, -0.9, 0.8};
    case Eyes::Sad: return {true, -0.4, 0, 1.15};
    case Eyes::Wide: return {false, -0.25, 0.6, 0.6};
    case Eyes::Squeezed: return {false, 0.4, -2, 1};
    default: return {false, -0.1, 0.3, 1};
  }
}

// `side` is 1 when the nose is towards +x, and −1 for the other eye.
void putEye(Puppet& puppet, const Placement& eye, double side, const EyeLook& look, const Pose& pose) {
  const Eyes eyes = pose.eyes == Eyes::Usual ? look.usual : pose.eyes;
  const Stare stare = stareOf(eyes);
  const Placement socket = eye.scaled(eyes == Eyes::Wide ? 1.14 : 1).scaled(1, eyeTallness);
  if (eyes == Eyes::Shut || eyes == Eyes::Happy) {
    puppet.put(eyes == Eyes::Shut ? eyeShut : eyeHappy, socket);
  } else if (eyes == Eyes::Squeezed) {
    puppet.put(eyeSqueezed, socket.scaled(side, 1));
  } else if (eyes == Eyes::Dizzy) {
    puppet.put(eyeWhite, socket, look.whites);
    puppet.put(eyeSpiral, socket.turned(side * 9 * pose.seconds));
  } else {
    const Vec2 gaze =
        pose.gaze * std::min(2.4, eyeRadius - 3.7 * stare.pupil) + Vec2{0.3 * side, stare.hasLid ? 0.7 : 0};
    puppet.put(eyeWhite, socket, look.whites);
    puppet.put(eyePupil, socket.at(gaze).scaled(stare.pupil * look.pupilWidth, stare.pupil));
    if (stare.hasLid) puppet.put(eyeLid, socket.turned(side * stare.tilt), look.lids);
  }
  if (look.brows.a != 0)
    puppet.put(eyeBrow, socket.at({0, -8.3 - stare.browLift}).turned(side * stare.tilt), look.brows);
}

void openMouth(Pen& pen, const Path& lips, double tongueY, bool showsTeeth) {
  pen.shape(lips, mouthRed, {.outline = 1.6, .shade = 0, .hatch = 0});
  pen.inside(lips, [&] {
    pen.flat(oval({-0.5, tongueY}, 4.2, 2.8), tonguePink);
    if (showsTeeth) pen.flat(paths::box({-8, -4}, {8, 1}), paperWhite);
  });
}

void mouthSmile(Pen& pen) {
  pen.line(curve({{-5.5, -0.5}, {-2, 2.2}, {2, 2.4}, {5, 0.4}}), 1.9);
  pen.line({{-6.6, 0.3}, {-4.8, -1.4}}, 1.4);
}

void mouthGrin(Pen& pen) {
  openMouth(pen, blob({{-6.5, -1.6}, {-6.5, -1.6}, {0, -0.6}, {6, -1.2}, {6, -1.2}, {3.5, 4.8}, {-3, 5}}),
            5.4, true);
}

void mouthShout(Pen& pen) {
  openMouth(pen, blob({{-4.5, -1}, {4.5, -1.4}, {5.4, 4}, {0, 7.5}, {-5.6, 5}}), 6.4, true);
}
void mouthGasp(Pen& pen) { openMouth(pen, oval({0, 2.4}, 2.6, 3.4), 6, false); }

void mouthGrit(Pen& pen) {
  pen.shape(paths::box({-6, -0.6}, {6, 3.8}, 2), paperWhite, {.outline = 1.6, .shade = 0, .hatch = 0});
  for (const double x : {-2.2, 2.0}) pen.line({{x, -0.6}, {x, 3.8}}, 1);
}

void mouthFrown(Pen& pen) { pen.line(curve({{-5, 3.6}, {-2.6, 1}, {0, 1.8}, {2.4, 0.8}, {4.6, 3.2}}), 1.9); }

void mouthTongue(Pen& pen) {
  openMouth(pen, blob({{-5.5, 0}, {0, -0.6}, {5.5, -0.4}, {3, 3.6}, {-3.4, 3.8}}), 4, false);
  pen.shape(paths::limb({{0, 3.8}, {1.4, 7.4}}, 2.4, 2.9), tonguePink, fineCoat);
  pen.line({{0.2, 3.6}, {1, 6.4}}, 0.9, mouthRed);
}

}  // namespace

void putEyes(Puppet& puppet, const Placement& head, const EyeLook& look, const Pose& pose) {
  putEye(puppet, head.at(look.farEye).scaled(0.86 * look.size, 0.93 * look.size), -1, look, pose);
  putEye(puppet, head.at(look.nearEye).scaled(look.size), 1, look, pose);
}

void putMouth(Puppet& puppet, const Placement& lips, Mouth mouth) {
  constexpr std::array<Sketch, 7> mouths{mouthSmile, mouthGrin,  mouthShout, mouthGasp,
                                         mouthGrit,  mouthFrown, mouthTongue};
  puppet.put(mouths[static_cast<size_t>(mouth)], lips);
  puppet.lips = lips;
}

double gapeOf(Mouth mouth) {
  switch (mouth) {
    case Mouth::Shout: return 1;
    case Mouth::Grin:
    case Mouth::Tongue: return 0.7;
    case Mouth::Gasp: return 0.5;
    default: return 0;
  }
}

}  // namespace recre::gouter
