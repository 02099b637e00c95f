// Throws that must end a certain way. Each is simulated whole beforehand, and then replayed.
#pragma once

#include <vector>

#include <glm/mat4x4.hpp>

#include "engine/core/random.hpp"
#include "games/duel/view/show/physics/solver.hpp"

namespace recre::duel::theatre {

struct Throw {
  std::vector<glm::mat4> steps;  // Where the body's middle is at each, and how it is turned.
  float firstBlowSeconds = 0;

  [[nodiscard]] float seconds() const;
  // It stays where it ended.
  [[nodiscard]] glm::mat4 placeAt(float age) const;
};

inline constexpr float dieWidth = 0.56F;

// The way each face of the "die" prop looks, from 1 to 6.
inline constexpr std::array<glm::vec3, 6> dieFaces = {
    {{0, 1, 0}, {0, 0, 1}, {1, 0, 0}, {-1, 0, 0}, {0, 0, -1}, {0, -1, 0}}};

// From `side`'s end of the board, to come to rest near `at`, clear of the pieces, with `value` on top. The
// die rolls freely: it is only turned in the hand, so that the face that ends up is the right one.
Throw throwDie(const Tableau& tableau, Cell at, Side side, int value, Random& random);

inline constexpr float figureMiddle = 0.55F;  // Above its feet.

// A figure at `at`, knocked away from `blowFrom` until it lies off the board.
Throw throwFigure(const Tableau& tableau, Cell at, Cell blowFrom, Random& random);

}  // namespace recre::duel::theatre
