#include "games/duel/view/setting/flag.hpp"

#include <algorithm>
#include <cmath>

#include <glm/geometric.hpp>

#include "games/duel/view/setting/wind.hpp"

namespace recre::duel {

std::array<glm::mat4, flagStrips> flagBones(glm::vec3 wind, float calmHeading, double seconds) {
  constexpr float strip = flagLength / flagStrips;
  const float strength = std::min(1.0F, glm::length(wind) / strongestWind);
  const float heading = strength > 0 ? std::atan2(wind.z, wind.x) : calmHeading;
  const float slack = (1 - strength) * (1 - strength) * (1 - strength);
  std::array<glm::mat4, flagStrips> bones{};
  glm::vec3 hinge{0};
  for (size_t index = 0; index < flagStrips; ++index) {
    const float share = static_cast<float>(index) / (flagStrips - 1);
    // A slow wave, and a quick one that only a strong wind raises. Both run to the free edge, and grow.
    const auto wave = static_cast<float>(std::sin(3.4 * seconds - 7 * share) +
                                         0.8 * strength * std::sin(11 * seconds - 10 * share));
    const float turn = heading + (0.08F + 0.92F * share * std::sqrt(share)) * (0.7F + 0.1F * strength) * wave;
    const float droop = 1.1F * slack * std::sqrt(share);
    const glm::vec3 along{std::cos(turn) * std::cos(droop), -std::sin(droop),
                          std::sin(turn) * std::cos(droop)};
    bones[index] = {glm::vec4{along, 0}, glm::vec4{0, 1, 0, 0},
                    glm::vec4{-std::sin(turn), 0, std::cos(turn), 0},
                    glm::vec4{hinge - along * (strip * static_cast<float>(index)), 1}};
    hinge += along * strip;
  }
  return bones;
}

}  // namespace recre::duel
