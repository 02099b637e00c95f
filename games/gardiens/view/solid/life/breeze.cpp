#include "games/gardiens/view/solid/life/breeze.hpp"

#include <cmath>
#include <complex>

#include <glm/common.hpp>

namespace recre::gardiens::solid {

std::array<gfx::Placing, 6> smokeFrom(glm::vec3 source, const Take& take) {
  std::array<gfx::Placing, 6> puffs;
  double head = take.frame.viewSeconds * 0.2 + source.x;
  double wobble = 0;
  for (gfx::Placing& puff : puffs) {
    const double age = glm::fract(head);
    const glm::vec3 drift{(0.2 + take.sky.wind) * age * age + 0.08 * age * std::sin(age * 9 + wobble),
                          1.5 * age, 0};
    const double size = (0.16 + 0.5 * age) * std::min({1.0, 10 * age, 2.2 * (1 - age)});
    puff = {.at = source + drift, .size = glm::vec3{static_cast<float>(size)}};
    head += 1.0 / puffs.size();
    wobble += 2;
  }
  return puffs;
}

float sailTurnAt(Vec2 place, const Frame& frame, const Skies<Sky>& skies) {
  constexpr double sails = 4;
  const auto turnUnder = [&](Ambiance ambiance) {
    const double wind = skies.byAmbiance[indexOf(ambiance)].wind;
    const double front = frame.viewSeconds - place.x / 5 - place.y / 14;
    return std::polar(1.0, sails * (0.15 * front + wind * (0.9 * front - 0.5 * std::cos(front * 0.9))));
  };
  // Blending two speeds would spin the sails by all the time gone by, so their positions are blended.
  const double share = std::clamp(frame.daylight.share, 0.0, 1.0);
  return static_cast<float>(
      std::arg(turnUnder(frame.daylight.from) * (1 - share) + turnUnder(frame.daylight.to) * share) / sails);
}

}  // namespace recre::gardiens::solid
