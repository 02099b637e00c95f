#include "games/duel/view/figures/rig/rig.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "engine/core/noise.hpp"

namespace recre::duel::sculpt {
namespace {

float waveAt(double turns) { return static_cast<float>(std::sin(2 * std::numbers::pi * turns)); }

// From 0 up to `from`, to 1 from `to` on.
float easedBetween(float from, float to, float value) {
  return static_cast<float>(smoothStep(std::clamp((value - from) / (to - from), 0.0F, 1.0F)));
}

Turn scaled(Turn turn, float share) { return {turn.pitch * share, turn.yaw * share, turn.roll * share}; }
Turn mirrored(Turn turn) { return {turn.pitch, -turn.yaw, -turn.roll}; }
Turn sumOf(Turn one, Turn other) {
  return {one.pitch + other.pitch, one.yaw + other.yaw, one.roll + other.roll};
}

void blend(Gesture& sum, const Gesture& part, float share) {
  for (Turn Gesture::*turn :
       {&Gesture::body, &Gesture::head, &Gesture::arm, &Gesture::offArm, &Gesture::hand, &Gesture::offHand})
    sum.*turn = sumOf(sum.*turn, scaled(part.*turn, share));
  for (float Gesture::*amount : {&Gesture::stride, &Gesture::lift, &Gesture::lunge, &Gesture::stretch,
                                 &Gesture::mouth, &Gesture::lids})
    sum.*amount += part.*amount * share;
}

struct Throw {
  Gesture windUp;
  Gesture release;
};

// In the order of `Casting`.
constexpr std::array<Throw, 4> throws = {{
    {{.body = {-10, 28},
      .head = {6, -22},
      .arm = {10, 20, 60},
      .offArm = {-50},
      .hand = {-35},
      .lunge = -5,
      .stretch = -0.1},
     {.body = {12, -24},
      .head = {-12, 20},
      .arm = {-55, -25},
      .offArm = {35, 0, 25},
      .hand = {48},
      .stride = 25,
      .lunge = 12,
      .stretch = 0.06,
      .mouth = 1}},
    {{.body = {14}, .head = {12}, .arm = {-15, -30}, .offArm = {-15, -30}, .stretch = -0.16, .lids = 1},
     {.body = {-9},
      .head = {-12},
      .arm = {5, 0, 52},
      .offArm = {5, 0, 56},
      .hand = {0, 0, -14},
      .offHand = {0, 0, -14},
      .lift = 16,
      .stretch = 0.12,
      .mouth = 1}},
    {{.body = {-16},
      .head = {-4},
      .arm = {-115},
      .offArm = {-70},
      .hand = {-55},
      .lift = 12,
      .lunge = -4,
      .stretch = 0.1},
     {.body = {20},
      .head = {-18},
      .arm = {-45, -15},
      .offArm = {-30},
      .hand = {72},
      .stride = 20,
      .lunge = 10,
      .stretch = -0.14,
      .mouth = 1}},
    {{.body = {-14}, .head = {-16}, .arm = {-45}, .offArm = {-45}, .lunge = -10, .stretch = -0.12},
     {.body = {13},
      .head = {4},
      .arm = {-35},
      .offArm = {-35},
      .lift = 5,
      .lunge = 22,
      .stretch = 0.05,
      .mouth = 1}},
}};

constexpr Gesture breath{.head = {-2}, .arm = {0, 0, 4}, .offArm = {0, 0, 4}, .stretch = 0.022};
constexpr Gesture glance{.body = {0, 2, 1}, .head = {0, 7, -2}};
constexpr Gesture step{.body = {0, 8, 5}, .head = {0, -6, -4}, .arm = {28}, .offArm = {-28}, .stride = 42};
constexpr Gesture recoil{.body = {-22, 0, 6},
                         .head = {-14},
                         .arm = {-10, 0, 30},
                         .offArm = {-10, 0, 35},
                         .hand = {-10, 0, -22},
                         .offHand = {-10, 0, -22},
                         .stride = 20,
                         .lunge = -9,
                         .stretch = -0.12,
                         .mouth = 1.3,
                         .lids = -0.25};
constexpr Gesture triumph{.head = {-12},
                          .arm = {15, 0, 55},
                          .offArm = {15, 0, 60},
                          .hand = {0, 0, -16},
                          .offHand = {0, 0, -10},
                          .mouth = 1,
                          .lids = 1};
constexpr Gesture swoon{.body = {-8, 0, 7},
                        .head = {-8, 0, 20},
                        .arm = {20, 0, 30},
                        .offArm = {20, 0, 30},
                        .hand = {25, 0, -45},
                        .offHand = {25, 0, -45},
                        .stride = 25,
                        .stretch = -0.08,
                        .mouth = 0.55,
                        .lids = 1};

void addIdling(Gesture& gesture, const Manners& manners, double seconds, float leisure) {
  blend(gesture, breath, waveAt(seconds / 2.6));
  blend(gesture, glance, waveAt(seconds / 6.1));
  if (manners.tread == Tread::Glide) gesture.lift += 2 + 2 * waveAt(seconds / 3.1);
  const auto cycle = [seconds](double period) {
    return static_cast<float>(seconds - period * std::floor(seconds / period));
  };
  gesture.lids += std::max(0.0F, 1.5F - std::abs(cycle(3.7) - 2) * 14);

  const float moment = cycle(fidgetPeriodSeconds);
  const float fidgeting = leisure * (easedBetween(5, 5.45F, moment) - easedBetween(6.8F, 7.3F, moment));
  blend(gesture, manners.fidget, fidgeting);
  blend(gesture, manners.wiggle, fidgeting * waveAt(moment * 2.2));
}

// It ends as it starts, so that cells chain.
void addWalking(Gesture& gesture, Tread tread, float progress) {
  const float arc = waveAt(progress / 2);
  switch (tread) {
    case Tread::Stride:
      blend(gesture, step, waveAt(progress));
      blend(gesture, {.body = {5}, .lift = 6}, std::abs(waveAt(progress)));
      break;
    case Tread::Hop:
      blend(gesture, {.arm = {0, 0, 30}, .offArm = {0, 0, 30}, .lift = 20, .stretch = 0.1}, arc);
      blend(gesture, {.body = {-9}, .stride = 20}, waveAt(progress));
      break;
    case Tread::Glide:
      blend(gesture, {.body = {11}, .head = {-8}, .arm = {22}, .offArm = {22}, .lift = 6}, arc);
      break;
  }
}

Gesture gestureOf(const Manners& manners, Act act, float progress, double seconds) {
  Gesture gesture;
  const float busy =
      act == Act::Idle ? 0 : easedBetween(0, 0.12F, progress) - easedBetween(0.85F, 1, progress);
  if (act != Act::Limp) addIdling(gesture, manners, seconds, 1 - busy);
  switch (act) {
    case Act::Idle: break;
    case Act::Walk: addWalking(gesture, manners.tread, progress); break;
    case Act::Cast: {
      const Throw& cast = throws[static_cast<size_t>(manners.casting)];
      const float released = easedBetween(releaseProgress - 0.1F, releaseProgress + 0.02F, progress);
      blend(gesture, cast.windUp, easedBetween(0, releaseProgress - 0.18F, progress) - released);
      blend(gesture, cast.release, released - easedBetween(0.72F, 1, progress));
      break;
    }
    case Act::Flinch:
      blend(gesture, recoil, easedBetween(0, 0.12F, progress) - easedBetween(0.3F, 1, progress));
      blend(gesture, {.head = {0, 16}}, waveAt(progress * 3) * busy);
      break;
    case Act::Cheer:
      blend(gesture, triumph, busy);
      blend(gesture, {.lift = 20, .stretch = 0.1}, std::abs(waveAt(progress)));
      blend(gesture, {.body = {0, 14, 7}, .head = {0, 0, 8}}, waveAt(progress));
      break;
    case Act::Limp:
      blend(gesture, swoon, 1);
      blend(gesture, step, 0.5F * waveAt(seconds * 2));
      break;
  }
  return gesture;
}

// From above and behind, a raised head is all hat: so it nods.
void addLeaning(Gesture& gesture, Point eyeward) {
  const float steepness = 2 * std::max(0.0F, eyeward.y);
  blend(gesture, {.body = {-5}, .head = {-3}}, steepness * eyeward.z);
  blend(gesture, {.body = {0, 0, 5}, .head = {0, 0, 6}}, steepness * eyeward.x);
  blend(gesture, {.head = {22}}, steepness * std::max(0.0F, -eyeward.z));
}

glm::mat4 motionOf(const Joint& joint, double seconds) {
  const Quirk& quirk = joint.quirk;
  const double turns = seconds / quirk.seconds;
  const float wave = waveAt(turns);
  const auto spun = [seconds](float speed) { return static_cast<float>(std::fmod(speed * seconds, 360)); };
  const Turn turn =
      sumOf(scaled(quirk.swing, wave), {spun(quirk.spin.pitch), spun(quirk.spin.yaw), spun(quirk.spin.roll)});
  const float drift = wave * cellsPerUnit;
  const float pulse = quirk.pulse * waveAt(turns * 1.7);
  return matrixOf(
      {quirk.drift.x * (joint.isTwin ? -drift : drift), quirk.drift.y * drift, quirk.drift.z * drift},
      joint.isTwin ? mirrored(turn) : turn, {1 - pulse / 2, 1 + pulse, 1 - pulse / 2});
}

// Paint that is squeezed to a line is gone, and shows what lies under it.
glm::mat4 openedBy(float share) {
  const float across = share < 0.15F ? 0 : 1;
  return matrixOf({}, {}, {across, across * std::min(share, 1.3F), across});
}

}  // namespace

void poseBones(const Rig& rig, const Instant& instant, std::vector<glm::mat4>& bones) {
  Gesture gesture =
      gestureOf(rig.manners, instant.act, std::clamp(instant.progress, 0.0F, 1.0F), instant.seconds);
  if (instant.act != Act::Limp) addLeaning(gesture, instant.eyeward);
  const float girth = 1 - gesture.stretch / 2;
  const std::array<glm::mat4, commonBones> motions = {
      glm::mat4{1},
      matrixOf({0, gesture.lift * cellsPerUnit, gesture.lunge * cellsPerUnit}, gesture.body,
               {girth, 1 + gesture.stretch, girth}),
      matrixOf({}, gesture.head),
      openedBy(1 - gesture.lids),
      openedBy(gesture.mouth),
      matrixOf({}, gesture.arm),
      matrixOf({}, mirrored(gesture.offArm)),
      matrixOf({}, gesture.hand),
      matrixOf({}, mirrored(gesture.offHand)),
      matrixOf({}, {-gesture.stride}),
      matrixOf({}, {gesture.stride})};

  bones.assign(rig.joints.size(), glm::mat4{1});
  for (size_t index = 1; index < bones.size(); ++index) {
    const Joint& joint = rig.joints[index];
    glm::mat4 carried = bones[static_cast<size_t>(joint.parent)] * joint.pivot;
    if (const auto bone = static_cast<Bone>(index); bone == Bone::Hand || bone == Bone::OffHand) {
      for (int axis = 0; axis < 3; ++axis) carried[axis] = bones[static_cast<size_t>(Bone::Body)][axis];
    }
    bones[index] =
        carried * (index < commonBones ? motions[index] : motionOf(joint, instant.seconds)) * joint.fromPivot;
  }
}

}  // namespace recre::duel::sculpt
