// How a banner flies. Its cloth is a chain of upright strips, from the pole to the free edge.
#pragma once

#include <array>

#include <glm/mat4x4.hpp>
#include <glm/vec3.hpp>

namespace recre::duel {

inline constexpr size_t flagStrips = 12;
inline constexpr float flagLength = 1.15F;

// For each strip, the move from its place at rest. At rest the cloth runs along X, and hangs from the origin.
std::array<glm::mat4, flagStrips> flagBones(glm::vec3 wind, float calmHeading, double seconds);

}  // namespace recre::duel
