// What both sound commands start from.
#pragma once

#include <optional>

#include "games/gardiens/service/workbench.hpp"
#include "games/gardiens/sound/measures/situations.hpp"

namespace recre::gardiens::sound {

struct SoundData {
  EffectBook book;
  Orchestras orchestras;
};

// Empty, once it has said why, when the data is missing or broken.
std::optional<SoundData> loadSoundData(const Workbench& bench);

struct PlayedSituation {
  Era era = Era::Pixel;  // Its level's.
  Excerpt excerpt;
};

// By the good player. Empty, once it has said why, when he does not get that far.
std::optional<PlayedSituation> playSituation(const Workbench& bench, const EffectBook& book,
                                             const Situation& situation);

}  // namespace recre::gardiens::sound
