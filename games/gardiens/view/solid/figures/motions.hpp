// How joints move, whatever the era. A limb is described on the +X side; its mirror image follows.
#pragma once

#include "engine/gfx/model/geometry.hpp"

namespace recre::gardiens::solid {

// A `Posture`, as one joint feels it.
struct Moment {
  double seconds = 0;
  double strides = 0;
  float walk = 0;
  float strike = 0;
  float heat = 0;
  float cheer = 0;
  bool eyesShut = false;
  float phase = 0;
};

// Where a joint is, from its place at rest, in cells and radians.
using Motion = gfx::Placing (*)(const Moment& now);

namespace motion {

inline constexpr float batBeatSeconds = 0.3;
inline constexpr float dragonBeatSeconds = 1.1;

// Trunks, which turn about the ground.
gfx::Placing waddle(const Moment& now);
gfx::Placing hop(const Moment& now);
gfx::Placing scurry(const Moment& now);
gfx::Placing stomp(const Moment& now);
gfx::Placing plod(const Moment& now);
gfx::Placing flit(const Moment& now);
gfx::Placing soar(const Moment& now);

// Limbs.
gfx::Placing step(const Moment& now);
gfx::Placing gesture(const Moment& now);
gfx::Placing lumber(const Moment& now);
gfx::Placing dig(const Moment& now);
gfx::Placing flap(const Moment& now);
gfx::Placing beat(const Moment& now);
gfx::Placing dangle(const Moment& now);
gfx::Placing wag(const Moment& now);
gfx::Placing twitch(const Moment& now);
gfx::Placing nod(const Moment& now);
gfx::Placing crane(const Moment& now);
gfx::Placing gape(const Moment& now);

// Faces. What is not shown shrinks to a point.
gfx::Placing blink(const Moment& now);
gfx::Placing whileAwake(const Moment& now);
gfx::Placing whileShut(const Moment& now);
gfx::Placing whileQuiet(const Moment& now);
gfx::Placing whileShouting(const Moment& now);

// Accessories.
gfx::Placing flicker(const Moment& now);
gfx::Placing rise(const Moment& now);
gfx::Placing flutter(const Moment& now);
gfx::Placing stream(const Moment& now);
gfx::Placing quiver(const Moment& now);
gfx::Placing swell(const Moment& now);
gfx::Placing crackle(const Moment& now);
gfx::Placing spin(const Moment& now);
gfx::Placing levitate(const Moment& now);
gfx::Placing orbit(const Moment& now);
gfx::Placing blaze(const Moment& now);
gfx::Placing recoil(const Moment& now);
gfx::Placing chop(const Moment& now);
gfx::Placing bounce(const Moment& now);

}  // namespace motion
}  // namespace recre::gardiens::solid
