// The four torches and the wisp: where they are, the light that they give, and their motes.
#pragma once

#include <array>

#include "games/duel/view/kit/frame.hpp"
#include "games/duel/view/setting/air.hpp"
#include "games/duel/view/setting/palette.hpp"

namespace recre::duel {

glm::vec3 lightOf(const Lamplight& lamplight);

// The foot of each flame.
std::array<glm::vec3, 4> torchesOf(const Clearing& clearing);
std::array<SpellLight, 4> torchlightsOf(const Air& air, const Palette& palette);

// It wanders round the frame, and never over the cells.
SpellLight wispOf(const Air& air);

void addFires(const Air& air, Motes& motes);

}  // namespace recre::duel
