// The eyes and mouths that the whole cast shares.
#pragma once

#include "games/gouter/view/cast/puppet.hpp"

namespace recre::gouter {

inline constexpr Color peachSkin = rgb(0xffc9a0);
inline constexpr Color rosyCheek = rgb(0xff6f7d, 150);
inline constexpr Color mouthRed = rgb(0x8a1c3a);
inline constexpr Color tonguePink = rgb(0xff7391);

// Places are from the middle of the head.
struct EyeLook {
  Vec2 nearEye{-1, -3};
  Vec2 farEye{11.5, -3.5};
  double size = 1;
  Color lids = peachSkin;
  Color whites = paperWhite;
  Color brows = feltInk;
  Eyes usual = Eyes::Open;
  double pupilWidth = 1;
};

void putEyes(Puppet& puppet, const Placement& head, const EyeLook& look, const Pose& pose);
// About 12 px wide, hanging from `lips`.
void putMouth(Puppet& puppet, const Placement& lips, Mouth mouth);

// From 0 to 1, for jaws and beaks.
double gapeOf(Mouth mouth);

}  // namespace recre::gouter
