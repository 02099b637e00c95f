// How a figure moves: its joints and its manners. Lengths and angles are the sculptor's.
#pragma once

#include <vector>

#include "games/duel/view/figures/act.hpp"
#include "games/duel/view/sculpt/sculptor.hpp"

namespace recre::duel::sculpt {

// Every figure has these, then those of its quirks. `Arm`, `Hand` and `Leg` are on the +X side.
enum class Bone : uint8_t { Base, Body, Head, Eyes, Mouth, Arm, OffArm, Hand, OffHand, Leg, OffLeg };
inline constexpr size_t commonBones = 11;

// What a loose part does for ever: a tail, a flame, a planet.
struct Quirk {
  Turn swing{};
  Turn spin{};  // Each second.
  Point drift{};
  float pulse = 0;  // A share of its height.
  float seconds = 2;
};

struct Joint {
  Bone parent = Bone::Base;
  glm::mat4 pivot{1};  // At rest, in cells.
  glm::mat4 fromPivot{1};
  Quirk quirk{};
  bool isTwin = false;  // It mirrors its quirk.
};

// A departure from the sculpted pose. Off limbs are mirrored: a roll raises either arm outwards.
struct Gesture {
  Turn body{};
  Turn head{};
  Turn arm{};
  Turn offArm{};
  Turn hand{};  // Against the body, so that a staff stays upright as the arm moves.
  Turn offHand{};
  float stride = 0;
  float lift = 0;
  float lunge = 0;
  float stretch = 0;  // A share of its height.
  float mouth = 0;    // 1 is wide open.
  float lids = 0;     // 1 is shut, and below 0 they stare.
};

enum class Tread : uint8_t { Stride, Hop, Glide };
enum class Casting : uint8_t { Point, Summon, Smash, Bite };

struct Manners {
  Tread tread = Tread::Stride;
  Casting casting = Casting::Point;
  Gesture fidget{};  // Taken now and then, when idle.
  Gesture wiggle{};  // Swung to and fro meanwhile.
};

struct Rig {
  std::vector<Joint> joints = std::vector<Joint>(commonBones);  // A parent comes before its children.
  Manners manners;
};

inline constexpr float fidgetPeriodSeconds = 9;

struct Instant {
  Act act = Act::Idle;
  float progress = 0;
  double seconds = 0;
  Point eyeward{};  // Of length 1, in the figure's own axes. It leans away from an eye that looks down on it.
};

// A matrix for each joint. An act that ends, ends on the idle pose.
void poseBones(const Rig& rig, const Instant& instant, std::vector<glm::mat4>& bones);

}  // namespace recre::duel::sculpt
