#include "games/gouter/bots/hands.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "engine/core/step_clock.hpp"

namespace recre::gouter::bots {
namespace {

constexpr double fullTurn = 2 * std::numbers::pi;
constexpr double onTarget = 0.2;  // Radians.
constexpr double tremorKept = 0.96;
constexpr int shortestPressSteps = 4;

}  // namespace

Input Hands::press(const Intent& intent, const BotTuning& tuning, Random& random) {
  // A random walk whose usual size is `aimError`.
  tremor_ = tremor_ * tremorKept +
            random.between(-1, 1) * tuning.aimError * std::sqrt(3 * (1 - tremorKept * tremorKept));
  const int side = sideHeld(intent.side);
  double wanted = aim_;
  if (intent.aim) {
    wanted = std::atan2(intent.aim->y, intent.aim->x) + (intent.isAtRival ? tremor_ : 0);
  } else if (side != 0) {
    wanted = std::atan2(-0.1, side);
  }
  const double turn = std::remainder(wanted - aim_, fullTurn);
  const double fastest = tuning.turnSpeed / stepsPerSecond;
  aim_ = std::remainder(aim_ + std::clamp(turn, -fastest, fastest), fullTurn);

  Input input{.aim = aim_};
  const bool isAimed = std::abs(turn) < fastest + onTarget;
  if (side != 0) input.hold(side < 0 ? Key::Left : Key::Right);
  if (intent.jumps) input.hold(Key::Jump);
  if (intent.crouches) input.hold(Key::Down);
  if (intent.attacks && isAimed) input.hold(Key::Attack);
  if (intent.throws && isAimed) input.hold(Key::Throw);
  if (intent.keepsSpecial || (intent.usesSpecial && isAimed)) input.hold(Key::Special);
  return input;
}

// No finger flutters between two keys: it lets go, and waits a moment before the other.
int Hands::sideHeld(int wanted) {
  ++sideSteps_;
  if (wanted == side_ || sideSteps_ < shortestPressSteps) return side_;
  side_ = sideSteps_ < 2 * shortestPressSteps && side_ != 0 ? 0 : wanted;
  sideSteps_ = 0;
  return side_;
}

}  // namespace recre::gouter::bots
