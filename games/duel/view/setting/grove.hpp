// Where the tall things of the forest stand, and how they stand aside. Free of GL.
#pragma once

#include <vector>

#include "games/duel/view/setting/clearing.hpp"

namespace recre::duel {

// The last two are flat cut-outs, which always face the eye.
enum class Species : uint8_t { Cottage, Lookout, Oak, Fir, Stag, Owl };
inline constexpr size_t speciesCount = 6;

struct Tree {
  Species species{};
  glm::vec3 foot{};  // In the forest's measures.
  float size = 1;
  float yaw = 0;
};

std::vector<Tree> plantGrove();

// In the world. A tree that would hide a cell from `eye` has gone down the hill until it does not.
glm::mat4 placeOf(const Tree& tree, const Clearing& clearing, glm::vec3 eye);

}  // namespace recre::duel
