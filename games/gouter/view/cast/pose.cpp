#include "games/gouter/view/cast/pose.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "engine/core/noise.hpp"

namespace recre::gouter {
namespace {

constexpr double pixelsInTwoSteps = 84;
constexpr double fullPace = 170;  // Pixels a second.
constexpr double fullFall = 420;

// A blow lands at once in the rules, so its wind-up is three frames.
double strikeAt(double seconds) {
  constexpr std::array<std::array<double, 2>, 6> keys{
      {{0, -0.6}, {0.035, -1}, {0.08, 1.1}, {0.14, 0.9}, {0.22, -0.1}, {0.25, 0}}};
  for (size_t i = 1; i < keys.size(); ++i) {
    const auto [fromSeconds, from] = keys[i - 1];
    const auto [toSeconds, to] = keys[i];
    if (seconds < toSeconds)
      return from +
             (to - from) * smoothStep(std::max(0.0, seconds - fromSeconds) / (toSeconds - fromSeconds));
  }
  return 0;
}

void breatheIdly(Pose& pose) {
  pose.breath = 1 + 0.035 * pose.wave(0.55);
  pose.shift.y = -0.6 * pose.wave(0.55);
  pose.nod = 0.035 * pose.wave(0.55, 0.2) + 0.14 * std::sin(pose.aim);
  pose.sway = 0.25 * pose.wave(0.4);
  pose.nearArm += 0.1 * pose.wave(0.55, 0.1);
  pose.farArm -= 0.1 * pose.wave(0.55, 0.1);
}

void runAlong(Pose& pose, double forward) {
  const auto footAt = [&](double gait, double rest) {
    const double lift = std::max(0.0, std::sin(gait));
    return FootPose{Vec2{-11 * std::cos(gait) - rest, -8 * lift} * pose.pace,
                    0.7 * std::cos(gait) * pose.pace};
  };
  pose.nearFoot = footAt(pose.gait, -5);
  pose.farFoot = footAt(pose.gait + paths::halfTurn, 5);
  pose.shift.y -= 3.5 * std::abs(std::cos(pose.gait)) * pose.pace;
  pose.lean = (forward > 0 ? 0.17 : -0.1) * pose.pace;
  pose.nod += (0.06 * std::sin(2 * pose.gait) - 0.08) * pose.pace;
  pose.nearArm += (0.2 - 0.9 * std::cos(pose.gait)) * pose.pace;
  pose.farArm += 0.45 * std::cos(pose.gait) * pose.pace;
  pose.sway += (0.45 + 0.3 * std::sin(2 * pose.gait)) * pose.pace;
}

// `fall` goes from −1, shooting up, to 1, dropping.
void flyThroughAir(Pose& pose, double forward, double fall) {
  const double dropping = (fall + 1) / 2;
  const double flail = std::max(0.0, fall) * pose.wave(7);
  pose.lean = 0.12 * std::clamp(forward / fullPace, -1.0, 1.0);
  pose.nod += 0.13 * fall;
  pose.nearFoot = {lerp({-2, 1}, {-4, -3 + 2 * flail}, dropping), 0.9 - 0.6 * dropping};
  pose.farFoot = {lerp({2, -6}, {5, -3 - 2 * flail}, dropping), 0.3 - 1.0 * dropping};
  pose.nearArm = 2.3 + 1.3 * dropping + 0.35 * flail;
  pose.farArm = 0.6 - 0.6 * dropping + 0.18 * flail;
  pose.sway = fall + 0.15 * flail;
  pose.mouth = fall > 0.6 ? Mouth::Gasp : Mouth::Grin;
  if (fall > 0.95) pose.eyes = Eyes::Wide;
}

void sitOnSpoon(Pose& pose, double secondsLeft) {
  pose.shift = {-2 + 0.6 * pose.wave(13), 6};
  pose.lean = -0.2;
  pose.nearFoot = {{13, -4}, -1.1};
  pose.farFoot = {{11, -5}, -1.0};
  pose.nearArm = 2.5;
  pose.eyes = secondsLeft < 0.25 ? Eyes::Squeezed : Eyes::Wide;
  pose.mouth = Mouth::Grit;
}

void strikeBlow(Pose& pose) {
  pose.strike = strikeAt(pose.actionSeconds);
  pose.shift += paths::polar(pose.aim, 5 * pose.strike) * Vec2{1, 0.4};
  pose.lean = 0.2 * pose.strike;
  pose.nod -= 0.08 * pose.strike;
  pose.sway -= 0.5 * pose.strike;
  pose.eyes = Eyes::Fierce;
  pose.mouth = pose.strike > 0.3 ? Mouth::Shout : Mouth::Grit;
  pose.farArm = pose.aim - pose.lean + (pose.strike < 0 ? 0.95 : 0) * pose.strike;
  pose.nearArm = 2.3 + 0.7 * pose.strike;
  pose.nearFoot.offset.x -= 3 * pose.strike;
  pose.farFoot.offset.x += 4 * pose.strike;
}

void reelAbout(Pose& pose) {
  pose.shift.y += 2;
  pose.lean = -0.1 + 0.16 * pose.wave(1.8);
  pose.nod = 0.25 * pose.wave(1.8, 0.2);
  pose.nearArm = 1.9 + 0.3 * pose.wave(1.8, 0.3);
  pose.farArm = 1.1 + 0.3 * pose.wave(1.8, 0.3);
  pose.farFoot = {{4, -3}, -0.8};
  pose.sway = -0.7;
  pose.eyes = Eyes::Dizzy;
  pose.mouth = Mouth::Tongue;
}

void coughAway(Pose& pose) {
  const double fit = std::max(0.0, pose.wave(3.2));
  pose.lean += 0.2 * fit;
  pose.nod += 0.2 * fit;
  pose.breath -= 0.08 * fit;
  pose.eyes = fit > 0.2 ? Eyes::Squeezed : Eyes::Sad;
  pose.mouth = fit > 0.2 ? Mouth::Tongue : Mouth::Frown;
}

void showOff(Pose& pose) {
  pose.nod -= 0.1;
  pose.nearArm = 3.6 + 0.25 * pose.wave(2.5);
  pose.eyes = pose.wave(0.45) > 0.35 ? Eyes::Happy : Eyes::Smug;
  pose.mouth = Mouth::Grin;
}

void showFeelings(Pose& pose, const Fighter& fighter, const Bearing& bearing) {
  if (fighter.isSugared) {
    pose.shift.x += 0.8 * pose.wave(17);
    pose.eyes = Eyes::Wide;
    pose.mouth = Mouth::Tongue;
  }
  if (bearing.holdsCherry) showOff(pose);
  if (fighter.isCoughing) coughAway(pose);
  constexpr double blinkPeriod = 3.3;
  if (pose.eyes == Eyes::Usual && std::fmod(pose.seconds, blinkPeriod) > blinkPeriod - 0.12)
    pose.eyes = Eyes::Shut;
}

}  // namespace

double Pose::wave(double perSecond, double delay) const {
  return std::sin((seconds * perSecond - delay) * paths::fullTurn);
}

Pose poseOf(const Fighter& fighter, const Bearing& bearing) {
  const double facing = fighter.facesLeft ? -1 : 1;
  const double forward = fighter.velocity.x * facing;
  const Vec2 gaze = paths::polar(fighter.aim, 1) * Vec2{facing, 1};
  Pose pose{.seconds = bearing.seconds + 1.37 * fighter.seat,  // So that no two blink together.
            .action = fighter.action,
            .actionSeconds = fighter.actionSeconds,
            .aim = std::atan2(gaze.y, std::abs(gaze.x)),
            .heading = std::atan2(fighter.velocity.y, forward),
            .belly = fighter.belly,
            .isArmed = fighter.attackCharge >= 1,
            .hasCandle = fighter.hasCandle,
            .pace = std::min(1.0, std::abs(forward) / fullPace),
            .gait = std::copysign(bearing.stride, forward) / pixelsInTwoSteps * paths::fullTurn,
            .gaze = gaze};
  breatheIdly(pose);
  if (fighter.presence == Presence::OnSpoon) {
    sitOnSpoon(pose, fighter.returnSeconds);
    return pose;
  }
  if (fighter.ground == material::empty) {
    flyThroughAir(pose, forward, std::clamp(fighter.velocity.y / fullFall, -1.0, 1.0));
  } else {
    runAlong(pose, forward);
  }
  showFeelings(pose, fighter, bearing);
  if (pose.does(Action::Attack) || pose.does(Action::Throw)) strikeBlow(pose);
  if (pose.does(Action::Special)) pose.strike = strikeAt(pose.actionSeconds);
  if (pose.does(Action::Stunned)) reelAbout(pose);
  if (bearing.flash > 0.25) {
    pose.eyes = Eyes::Squeezed;
    pose.mouth = Mouth::Shout;
  }
  return pose;
}

Pose poseOf(Mood mood) {
  switch (mood) {
    case Mood::Proud:
      return {.sway = 0.7,
              .shift = {0, -2},
              .lean = -0.08,
              .nod = -0.1,
              .farFoot = {{5, -5}, -0.7},
              .nearArm = 3.7,
              .farArm = -0.18,
              .eyes = Eyes::Happy,
              .mouth = Mouth::Grin};
    case Mood::Sorry:
      return {.sway = -0.9,
              .shift = {0, 2},
              .lean = 0.05,
              .breath = 0.95,
              .nod = 0.14,
              .nearArm = 1.8,
              .farArm = 1.15,
              .eyes = Eyes::Sad,
              .mouth = Mouth::Frown,
              .gaze = {-0.1, 0.3}};
    case Mood::Calm: break;
  }
  return {.nod = -0.04, .gaze = {0.25, 0.1}};
}

}  // namespace recre::gouter
