// Boards laid out to show every mark once.
#pragma once

#include <string>
#include <vector>

#include "games/duel/rules/tableau.hpp"
#include "games/duel/view/marks/highlights.hpp"

namespace recre::duel {

struct Sampler {
  Tableau tableau;
  Highlights highlights;
};

// The terrains, raised cells, sites, an omen, the highlights, and each of `traps`, every fifth one hidden.
Sampler boardSampler(const std::vector<CardId>& traps);

// A sorcerer under each status, then one under many.
Sampler statusSampler();

}  // namespace recre::duel
