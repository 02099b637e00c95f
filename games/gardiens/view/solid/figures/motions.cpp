#include "games/gardiens/view/solid/figures/motions.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "engine/core/noise.hpp"

namespace recre::gardiens::solid::motion {
namespace {

constexpr float wholeTurn = 2 * std::numbers::pi_v<float>;

// Whole loops go while it is still a double, so that a long game stays smooth.
float shareOf(double loops) { return static_cast<float>(loops - std::floor(loops)); }
float wave(double loops) { return std::sin(wholeTurn * shareOf(loops)); }

float idle(const Moment& now, double hertz, double lag = 0) {
  return wave(now.seconds * hertz - now.phase - lag);
}
float gait(const Moment& now, double lag = 0) { return now.walk * wave(now.strides - now.phase - lag); }
float breath(const Moment& now) { return (1 - now.walk) * idle(now, 0.5); }

// Taller and thinner, or the reverse, at about the same volume.
glm::vec3 stretched(float by) { return {1 - by / 2, 1 + by, 1 - by / 2}; }

gfx::Placing shownIf(bool isShown) { return {.size = glm::vec3{isShown ? 1.0F : 0.0F}}; }
bool isBeaming(const Moment& now) { return now.eyesShut || now.cheer > 0.3F; }
bool isShouting(const Moment& now) { return std::max({now.strike, now.cheer, now.heat}) > 0.3F; }

}  // namespace

gfx::Placing waddle(const Moment& now) {
  return {.at = {0, 0.06F * std::abs(gait(now)), 0},
          .size = stretched(0.03F * breath(now) - 0.06F * now.strike + 0.05F * now.cheer),
          .pitch = 0.06F * now.walk,
          .roll = 0.09F * gait(now) + 0.08F * now.cheer * idle(now, 2)};
}

gfx::Placing hop(const Moment& now) {
  constexpr float aloft = 0.62;  // Of a stride.
  const float share = shareOf(now.strides);
  const float flight = share < aloft ? wave(share / aloft / 2) : 0;
  const float landing = share < aloft ? 0 : wave((share - aloft) / (1 - aloft) / 2);
  return {.at = {0, 0.26F * now.walk * flight, 0},
          .size = stretched(now.walk * (0.16F * flight - 0.26F * landing) +
                            0.05F * (1 - now.walk) * idle(now, 1) + 0.15F * now.strike),
          .pitch = -0.12F * gait(now, -0.1) + 0.3F * now.strike};
}

gfx::Placing scurry(const Moment& now) {
  return {.at = {0, 0.05F * (now.walk + gait(now)), 0.1F * now.strike},
          .size = {1, 1 + 0.03F * breath(now), 1 + 0.1F * gait(now)},
          .pitch = 0.16F * gait(now, 0.25)};
}

gfx::Placing stomp(const Moment& now) {
  return {.at = {0, 0.035F * std::abs(gait(now, -0.25)), 0},
          .size = stretched(0.02F * breath(now)),
          .yaw = 0.14F * gait(now),
          .pitch = 0.12F * now.strike,
          .roll = 0.08F * gait(now, -0.25)};
}

gfx::Placing plod(const Moment& now) {
  return {.at = {0, 0.02F * std::abs(gait(now)), 0.08F * now.strike},
          .size = stretched(0.025F * breath(now)),
          .yaw = 0.09F * gait(now),
          .roll = 0.07F * gait(now, 0.25)};
}

gfx::Placing flit(const Moment& now) {
  return {.at = {0, 0.04F - 0.04F * idle(now, 1 / batBeatSeconds), 0},
          .pitch = 0.3F * now.strike,
          .roll = 0.08F * gait(now)};
}

gfx::Placing soar(const Moment& now) {
  return {.at = {0, 0.035F - 0.035F * idle(now, 1 / dragonBeatSeconds), -0.04F * now.strike},
          .pitch = 0.04F * idle(now, 1 / dragonBeatSeconds, 0.2)};
}

gfx::Placing step(const Moment& now) {
  return {.at = {0, 0.08F * std::max(0.0F, gait(now, -0.25)), 0.11F * gait(now)},
          .pitch = -0.35F * gait(now)};
}

gfx::Placing gesture(const Moment& now) {
  const float thrust = std::max(now.strike, now.heat) * (1 - now.cheer);
  return {.at = {0.06F * now.cheer, 0.14F * now.cheer, 0.14F * thrust},
          .size = glm::vec3{1 + 0.25F * std::max(thrust, now.cheer)},
          .yaw = 0.6F * gait(now) - 0.9F * thrust,
          .roll = 0.1F * idle(now, 0.5) + 0.7F * thrust + now.cheer * (1.4F + 0.3F * idle(now, 3))};
}

gfx::Placing lumber(const Moment& now) {
  return {.pitch = 0.5F * gait(now) - 1.4F * now.strike, .roll = 0.04F * breath(now) + 2 * now.cheer};
}

gfx::Placing dig(const Moment& now) {
  const float reach = gait(now) + 0.25F * (1 - now.walk) * idle(now, 1.5);
  return {.at = {0, 0.07F * std::max(0.0F, gait(now, -0.25)), 0.07F * reach},
          .yaw = -0.5F * reach,
          .pitch = -now.strike - now.cheer};
}

// Both wings go together, so they ignore their phase.
gfx::Placing flap(const Moment& now) {
  const double beats = now.seconds / batBeatSeconds;
  return {.yaw = 0.35F * wave(beats + 0.25), .roll = 0.55F * wave(beats)};
}

gfx::Placing beat(const Moment& now) {
  const double beats = now.seconds / dragonBeatSeconds;
  return {.pitch = 0.1F * wave(beats + 0.25), .roll = 0.55F * wave(beats)};
}

gfx::Placing dangle(const Moment& now) { return {.pitch = 0.18F * idle(now, 1 / dragonBeatSeconds)}; }

gfx::Placing wag(const Moment& now) {
  return {.yaw = 0.28F * idle(now, 1 / dragonBeatSeconds) * (1 - now.walk) + 0.32F * gait(now),
          .pitch = 0.12F * gait(now, 0.3)};
}

gfx::Placing twitch(const Moment& now) {
  return {.pitch = 0.22F * gait(now, 0.3), .roll = 0.1F * breath(now)};
}

gfx::Placing nod(const Moment& now) {
  return {.at = {0, 0, 0.025F * gait(now) + 0.08F * now.strike},
          .yaw = 0.14F * (1 - now.walk) * idle(now, 0.23),
          .pitch = 0.06F * gait(now, 0.2) - 0.3F * std::max(now.cheer, now.strike)};
}

gfx::Placing crane(const Moment& now) {
  return {.pitch = 0.07F * idle(now, 1 / dragonBeatSeconds, 0.3) + 0.25F * now.strike - 0.3F * now.cheer};
}

gfx::Placing gape(const Moment& now) { return {.pitch = 0.65F * std::max(now.strike, now.cheer)}; }

gfx::Placing blink(const Moment& now) { return {.size = {1, isBeaming(now) ? 0.2F : 1, 1}}; }
gfx::Placing whileAwake(const Moment& now) { return shownIf(!isBeaming(now)); }
gfx::Placing whileShut(const Moment& now) { return shownIf(isBeaming(now)); }
gfx::Placing whileQuiet(const Moment& now) { return shownIf(!isShouting(now)); }
gfx::Placing whileShouting(const Moment& now) { return shownIf(isShouting(now)); }

gfx::Placing flicker(const Moment& now) {
  return {.size = stretched(0.1F * idle(now, 3.3) + 0.06F * idle(now, 5.9)) * (1 + 0.3F * now.strike),
          .yaw = 0.4F * idle(now, 1.7),
          .roll = 0.09F * idle(now, 2.3)};
}

gfx::Placing rise(const Moment& now) {
  const float age = shareOf(now.seconds * 1.1 + now.phase);
  return {.at = {0.05F * wave(age + now.phase), 0.4F * age, 0}, .size = glm::vec3{wave(age / 2)}};
}

gfx::Placing flutter(const Moment& now) {
  const float lift = std::max(now.walk, now.cheer);
  return {.pitch = 0.18F * lift + 0.1F * now.strike + (0.08F + 0.06F * lift) * idle(now, 1.4),
          .roll = 0.05F * idle(now, 0.7)};
}

gfx::Placing stream(const Moment& now) {
  return {.yaw = 0.3F * idle(now, 1.4) + 0.5F * now.walk, .roll = 0.2F * idle(now, 2.1)};
}

gfx::Placing quiver(const Moment& now) {
  return {.roll = 0.06F * idle(now, 1.3) + 0.12F * now.strike * idle(now, 11)};
}

gfx::Placing swell(const Moment& now) {
  return {.size = glm::vec3{1 + 0.04F * idle(now, 1.2) + 0.4F * now.strike}};
}

gfx::Placing crackle(const Moment& now) {
  const int spark = static_cast<int>(64 * shareOf(now.seconds / 5));
  const auto luck = static_cast<float>(unitAt(spark, 0, 0));
  const float thickness = 0.6F + 0.6F * luck + now.strike;
  return {.size = {1, thickness, thickness}, .pitch = wholeTurn * static_cast<float>(unitAt(spark, 1, 0))};
}

// A strike adds exactly one turn as it fades, so the wheel is in the same place when it begins.
gfx::Placing spin(const Moment& now) {
  return {.roll = wholeTurn * (now.strike * now.strike - shareOf(now.seconds / 2.4))};
}

gfx::Placing levitate(const Moment& now) {
  return {.at = {0, 0.04F * idle(now, 0.6), 0},
          .size = glm::vec3{1 + 0.15F * now.heat},
          .yaw = wholeTurn * shareOf(now.seconds / 5)};
}

gfx::Placing orbit(const Moment& now) {
  return {.size = glm::vec3{1 + 0.2F * now.heat}, .yaw = -wholeTurn * shareOf(now.seconds / 3)};
}

gfx::Placing blaze(const Moment& now) {
  return {.size = glm::vec3{std::sqrt(now.heat) * (1.25F + 0.08F * idle(now, 9))}};
}

gfx::Placing recoil(const Moment& now) {
  return {.size = stretched(-0.32F * now.strike), .pitch = -0.2F * now.strike};
}

gfx::Placing chop(const Moment& now) {
  // The wrist undoes the arm's turn, which would bring the head across the face.
  return {.yaw = 0.9F * now.strike,
          .pitch = now.strike + 0.1F * idle(now, 1),
          .roll = -0.9F * now.strike - 1.3F * now.cheer};
}

gfx::Placing bounce(const Moment& now) {
  const float height = idle(now, 1.67);
  return {.at = {0, 0.08F * std::max(0.0F, height), 0}, .size = stretched(0.14F * height)};
}

}  // namespace recre::gardiens::solid::motion
