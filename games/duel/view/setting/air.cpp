#include "games/duel/view/setting/air.hpp"

#include <algorithm>

#include "games/duel/view/setting/wind.hpp"

namespace recre::duel {

void Air::moveTo(double viewSeconds) {
  constexpr double longestStep = 0.5;
  const double now = look.isMotionReduced ? 0 : viewSeconds;
  wind = windAt(look.weather, now);
  drift += glm::dvec2{wind.x, wind.z} * std::clamp(now - seconds, 0.0, longestStep);
  seconds = now;
}

}  // namespace recre::duel
