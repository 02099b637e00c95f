// How a fighter holds itself at one instant, whichever character it is. It always faces +x.
#pragma once

#include <cstdint>

#include "games/gouter/view/cast/cast.hpp"

namespace recre::gouter {

// `Usual` is each character's own resting look.
enum class Eyes : uint8_t { Usual, Open, Smug, Fierce, Sad, Wide, Shut, Happy, Squeezed, Dizzy };
enum class Mouth : uint8_t { Smile, Grin, Shout, Gasp, Grit, Frown, Tongue };

// From where it rests.
struct FootPose {
  Vec2 offset{};
  double angle = 0;
};

// Angles are clockwise. An arm or an aim at 0 points ahead, and at π/2 down.
struct Pose {
  double seconds = 0;
  Action action = Action::None;
  double actionSeconds = 0;
  double aim = 0;
  double heading = 0;  // Of its velocity.
  double belly = 0;
  bool isArmed = true;  // Its attack is ready.
  bool hasCandle = false;

  double pace = 0;    // From 0, still, to 1, running.
  double gait = 0;    // A full turn for two steps.
  double strike = 0;  // A blow: to −1 as it winds up, then to 1, and back.
  double sway = 0;    // Of tails and capes: from −1, hanging, to 1, flying up.

  Vec2 shift{};  // Of the body.
  double lean = 0;
  double breath = 1;  // Stretches the body.
  double nod = 0;
  FootPose nearFoot;
  FootPose farFoot;
  double nearArm = 2.1;  // On the viewer's side. It carries the candle.
  double farArm = 0.5;   // It leads, and carries the weapon.

  Eyes eyes = Eyes::Usual;
  Mouth mouth = Mouth::Smile;
  Vec2 gaze{};  // No longer than 1.

  [[nodiscard]] bool does(Action other) const { return action == other; }
  // Whatever the action throws is still in hand.
  [[nodiscard]] bool isWindingUp() const { return actionSeconds < 0.06; }
  // From −1 to 1.
  [[nodiscard]] double wave(double perSecond, double delay = 0) const;
};

Pose poseOf(const Fighter& fighter, const Bearing& bearing);
Pose poseOf(Mood mood);

}  // namespace recre::gouter
