// Which effect answers which event, from where, and at what pitch.
#pragma once

#include <optional>

#include "engine/audio/playback.hpp"
#include "games/gardiens/rules/events.hpp"
#include "games/gardiens/sound/effect_book.hpp"

namespace recre::gardiens::sound {

struct Cue {
  size_t effect = 0;  // A place in the book.
  audio::Playback playback;
};

// Empty for the few events that another sound speaks for.
std::optional<Cue> cueFor(const EffectBook& book, const Game& game, const Event& event);

// The tougher the monster, the lower.
Cue cueForFall(const EffectBook& book, const MonsterType& monster);

// Each effect as it is written, then the fall of each monster, as "monstreBattu:gluant".
std::vector<std::pair<std::string, Cue>> everyCue(const EffectBook& book, const Numbers& numbers);

// Of one beam, whose heat goes from 0 to 1.
audio::Playback humAt(const EffectBook& book, double heat);

// One hum stands for all the beams. It rises with the hottest, and has no gain while none shines.
audio::Playback humOf(const EffectBook& book, const Game& game);

}  // namespace recre::gardiens::sound
