#include "games/duel/view/setting/wind.hpp"

#include <cmath>

#include "engine/core/noise.hpp"

namespace recre::duel {

glm::vec3 windAt(const Weather& weather, double seconds) {
  const auto wander = [&](double pace, uint32_t seed) {
    return weather.gusts * static_cast<float>(2 * valueNoise(seconds * pace, 0, seed) - 1);
  };
  const float speed = strongestWind * weather.wind * (1 + 0.65F * wander(0.45, 1) + 0.2F * wander(1.3, 2));
  const float heading = weather.windHeading + 0.45F * wander(0.25, 3);
  return {speed * std::cos(heading), 0, speed * std::sin(heading)};
}

}  // namespace recre::duel
