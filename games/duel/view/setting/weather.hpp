// What the air carries: rain, mist, leaves and fireflies. Each is a function of the instant. Free of GL.
#pragma once

#include <vector>

#include "games/duel/rules/tableau.hpp"
#include "games/duel/view/kit/motes.hpp"
#include "games/duel/view/setting/air.hpp"

namespace recre::duel {

struct Rainfall {
  struct Streak {
    glm::vec3 head{};
    glm::vec3 tail{};  // Where it was an instant ago.
    float opacity = 1;
  };
  struct Ring {
    glm::vec3 at{};
    float age = 0;  // From 0 to 1.
  };

  std::vector<Streak> drops;
  std::vector<Streak> droplets;  // They bounce off the board.
  std::vector<Ring> rings;
};

// Replaces what `out` held.
void rainOn(const Tableau& tableau, const Air& air, Rainfall& out);

// Toys have no mist.
void addDrifters(const Air& air, Motes& motes);

}  // namespace recre::duel
