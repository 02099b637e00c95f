// The night's light: the sky, the moon that alone casts shadows, the torches, the wisp and the spells.
#pragma once

#include <vector>

#include "engine/gfx/scene/film.hpp"
#include "games/duel/view/kit/frame.hpp"
#include "games/duel/view/setting/air.hpp"
#include "games/duel/view/setting/palette.hpp"

namespace recre::duel {

inline constexpr size_t spellLightPool = 3;

// The first bank has the torches. The second has the wisp, then the strongest of `spellLights`.
gfx::Setting settingOf(const Air& air, const Palette& palette, const gfx::Lens& lens,
                       std::vector<SpellLight> spellLights);

// For economy: the banks' lights as pools on the ground, which cost a pixel one texture read.
void addPools(const gfx::Setting& setting, gfx::Scene& scene);

// The board, and all that stands on it, is in focus.
gfx::Development developmentOf(const Air& air, const Palette& palette, const gfx::Lens& lens);

}  // namespace recre::duel
