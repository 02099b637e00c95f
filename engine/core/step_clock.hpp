// Turns uneven frame times into whole steps of 1/60 s, whatever the screen's rate.
#pragma once

#include <algorithm>

namespace recre {

inline constexpr int stepsPerSecond = 60;
inline constexpr double stepSeconds = 1.0 / stepsPerSecond;

class StepClock {
 public:
  // A longer frame (a hidden tab, a stall) is cut to this, so the game never jumps ahead.
  static constexpr double longestFrameSeconds = 0.25;

  // The steps now due. `speed` changes how many they are, never their length.
  int advance(double frameSeconds, int speed) {
    if (frameSeconds > 0) owedSteps_ += std::min(frameSeconds, longestFrameSeconds) * speed * stepsPerSecond;
    const int steps = static_cast<int>(owedSteps_ + roundingSlack);
    owedSteps_ -= steps;
    return steps;
  }

  // How far the picture is between the last two steps, from 0 to 1.
  [[nodiscard]] double blend() const { return std::max(owedSteps_, 0.0); }

 private:
  static constexpr double roundingSlack = 1e-9;
  double owedSteps_ = 0;
};

}  // namespace recre
